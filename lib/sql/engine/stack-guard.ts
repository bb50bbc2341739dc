import { type HostImports, hostFunction, type PostgresModule } from "./emscripten";

const ERROR_LEVEL = 21;
const STATEMENT_TOO_COMPLEX = [..."54001"].reduce((code, c, i) => code + (((c.charCodeAt(0) - 48) & 63) << (6 * i)), 0);
const FRAMES_TO_RAISE_AN_ERROR = 1000;

/**
 * Turns an overflow of JavaScript's stack into PostgreSQL's own "stack depth limit exceeded". PostgreSQL measures
 * only the C stack, which lasts longer. Every call made inside a PG_TRY passes through an `invoke_*` import, so an
 * error raised there unwinds like any other.
 */
export function guardStack(imports: HostImports, memory: WebAssembly.Memory): (module: PostgresModule) => void {
  const invokeVoid = hostFunction(imports, "invoke_v");
  let handlers = 0;
  let contexts = 0;
  let raise = 0;
  let words = new Int32Array(memory.buffer);
  const heap = (): Int32Array => {
    if (words.length === 0) words = new Int32Array(memory.buffer);
    return words;
  };

  for (const [name, invoke] of Object.entries(imports)) {
    if (!name.startsWith("invoke_")) continue;
    const nothing = name.startsWith("invoke_j") ? 0n : 0;
    imports[name] = (...args) => {
      const handler = heap()[handlers] ?? 0;
      try {
        return invoke(...args);
      } catch (error) {
        if (!isStackOverflow(error)) throw error;
        // Overflows again, and so leaves it to an outer call, until there is room.
        descend(FRAMES_TO_RAISE_AN_ERROR);
        heap()[handlers] = handler;
        heap()[contexts] = 0;
        invokeVoid(raise);
        return nothing;
      }
    };
  }

  return (module) => {
    const message = module.stringToNewUTF8("stack depth limit exceeded");
    handlers = module._PG_exception_stack / 4;
    contexts = module._error_context_stack / 4;
    raise = module.addFunction(() => {
      module._errstart(ERROR_LEVEL, 0);
      module._errcode(STATEMENT_TOO_COMPLEX);
      module._errmsg_internal(message, 0);
      module._errfinish(0, 0, 0);
    }, "v");
  };
}

/** Firefox calls it an InternalError. */
function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && (error.message.includes("call stack") || error.name === "InternalError");
}

function descend(frames: number): number {
  return frames === 0 ? 0 : 1 + descend(frames - 1);
}
