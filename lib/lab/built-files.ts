import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { packageRoot } from "@/lib/files/package-root";
import { MANIFEST_NAME, type Manifest } from "./manifest";

export const BUILT_FOLDER: string = join(packageRoot, "dist", "lab");

export async function readManifest(): Promise<Manifest> {
  const path = join(BUILT_FOLDER, MANIFEST_NAME);
  if (!existsSync(path)) throw new Error("The lab is not built. Run: npm run build");
  return JSON.parse(await readFile(path, "utf8"));
}
