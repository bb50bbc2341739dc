/** Hands a file to the browser's downloads. */
export function saveFile(name: string, content: BlobPart, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The Unix mode of a script, which the lab lets a DAG run by its path. */
const EXECUTABLE = { os: 3, attrs: 0o100755 << 16 };

type Files = Record<string, string | Uint8Array>;

export async function zipFolder(folder: string, files: Files): Promise<Uint8Array<ArrayBuffer>> {
  const { strToU8, zipSync } = await import("fflate");
  const zip = zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, body]) => [
        `${folder}/${path}`,
        typeof body === "string"
          ? [strToU8(body), /\.(ba)?sh$/.test(path) || body.startsWith("#!") ? EXECUTABLE : {}]
          : body,
      ]),
    ),
  );
  return zip.slice();
}

export async function saveZip(folder: string, files: Files): Promise<void> {
  saveFile(`${folder}.zip`, await zipFolder(folder, files), "application/zip");
}
