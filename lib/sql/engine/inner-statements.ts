import type { PostgresModule } from "./emscripten";
import { PLPGSQL_PLUGIN, PLPGSQL_STATEMENT } from "./layout";
import type { Memory } from "./memory";

/** Sees each statement of PL/pgSQL begin, through the hook that PL/pgSQL keeps for debuggers. */
export class InnerStatements {
  readonly #callback: number;

  /** A statement's address is the same in every turn of a loop. */
  constructor(
    private readonly module: PostgresModule,
    private readonly memory: Memory,
    onBegin: (address: number, line: number) => void,
  ) {
    this.#callback = module.addFunction((_, statement) => {
      const line = memory.word(statement + PLPGSQL_STATEMENT.line);
      // The RETURN that PL/pgSQL adds at the end of a block has no line.
      if (line > 0) onBegin(statement, line);
    }, "vii");
  }

  /** The hook slows every loop, so it is in the loaded backend only until the function returned is called. */
  watch(): () => void {
    const { module, memory } = this;
    const name = module.stringToNewUTF8("PLpgSQL_plugin");
    const variable = module._find_rendezvous_variable(name);
    module._free(name);
    const plugin = module._calloc(1, PLPGSQL_PLUGIN.bytes);
    memory.setWord(plugin + PLPGSQL_PLUGIN.statementBegins, this.#callback);
    memory.setWord(variable, plugin);
    return () => {
      memory.setWord(variable, 0);
      module._free(plugin);
    };
  }
}
