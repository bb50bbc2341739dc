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

export async function saveZip(folder: string, files: Record<string, string | Uint8Array>): Promise<void> {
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
  saveFile(`${folder}.zip`, zip.slice(), "application/zip");
}
