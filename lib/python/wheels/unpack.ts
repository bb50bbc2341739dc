import { strFromU8, unzipSync } from "fflate";
import type { WheelFiles } from "./wheel";

/** A wheel's files, where pip would put them in site-packages. Its scripts, headers and bytecode are left out. */
export function unpackWheel(wheel: Uint8Array): WheelFiles {
  const files = Object.entries(unzipSync(wheel)).flatMap(([name, bytes]) => {
    const path = name.replace(/^[^/]+\.data\/(purelib|platlib)\//, "");
    return /\/$|^[^/]+\.data\/|\.pyc$/.test(path) ? [] : [[path, strFromU8(bytes, true)] as const];
  });
  return Object.fromEntries(files);
}
