import { type HostImports, hostFunction, type PostgresModule } from "./emscripten";

/**
 * A loaded library lives partly outside the heap, where no snapshot reaches. So every instance loads this one before
 * anything else, which gives it the same address, and `Linker` places the others.
 * (The encoding converters crash PGlite in any case: it lacks functions that they call.)
 */
export const PLPGSQL = "/pglite/lib/postgresql/plpgsql.so";

/** Where the name starts in Emscripten's `struct dso`. */
export const NAME_OFFSET = 36;

export function linkLibraries(imports: HostImports): (module: PostgresModule) => void {
  const open = hostFunction(imports, "_dlopen_js");
  const findSymbol = hostFunction(imports, "_dlsym_js");
  // A handle from a snapshot is unknown to this instance until it is opened again, which loads nothing twice.
  imports._dlsym_js = (handle = 0, ...rest) => {
    open(handle);
    return findSymbol(handle, ...rest);
  };

  return (module) => {
    const handle = module._calloc(NAME_OFFSET + PLPGSQL.length + 1, 1);
    new Uint8Array(module.wasmMemory.buffer).set(new TextEncoder().encode(PLPGSQL), handle + NAME_OFFSET);
    if (!open(handle)) throw new Error("PostgreSQL could not load PL/pgSQL.");
  };
}
