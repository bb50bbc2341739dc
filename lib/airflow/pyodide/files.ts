/** What the build makes and `startPython` loads. */
export const pythonFiles = {
  interpreter: "python.wasm",
  snapshot: "python-snapshot.bin",
  /** The sources, by path, of the standard modules that are not in the snapshot. */
  library: "python-library.json",
};
