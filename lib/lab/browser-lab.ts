import { browserPlatform } from "./browser-platform";
import { createLab } from "./client/create-lab";
import type { Lab } from "./lab";

let lab: Lab | undefined;

/** The page's lab. Nothing is downloaded until it is used. */
export function browserLab(): Lab {
  lab ??= separateBrowserLab();
  return lab;
}

/** A lab with a worker of its own, for code that must not meet anyone else's. The caller closes it. */
export function separateBrowserLab(): Lab {
  return createLab(browserPlatform());
}
