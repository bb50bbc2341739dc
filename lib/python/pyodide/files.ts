/** What the build makes and `startPython` takes. */
export interface PythonFiles {
  interpreter: WebAssembly.Module;
  snapshot: ArrayBuffer;
  /** JSON: the sources, by path, of the standard modules that are not in the snapshot. */
  library: ArrayBuffer;
}
