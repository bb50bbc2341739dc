import { open } from "node:fs/promises";

/** Waits until a file, or a folder's list of files, is on the disk. Windows offers no way to do so for a folder. */
export async function syncPath(path: string): Promise<void> {
  if (process.platform === "win32") return;
  const file = await open(path, "r");
  await file.sync().finally(() => file.close());
}
