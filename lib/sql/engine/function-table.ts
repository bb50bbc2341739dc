/**
 * Emscripten finds an export's slot in the table by comparing objects, and adds a slot if it finds none. WebKit makes
 * a separate object for each slot, so every later slot would be elsewhere than the image says. This puts the exports
 * themselves in their slots. A WebAssembly function's name is its index in the module.
 */
export function shareExportsWithTable(exports: WebAssembly.Exports, table: WebAssembly.Table): void {
  const byIndex = new Map<string, WebAssembly.ExportValue>();
  for (const value of Object.values(exports)) if (value instanceof Function) byIndex.set(value.name, value);
  for (let slot = 0; slot < table.length; slot++) {
    const held = table.get(slot);
    const exported = byIndex.get(held?.name);
    if (exported && exported !== held) table.set(slot, exported);
  }
}
