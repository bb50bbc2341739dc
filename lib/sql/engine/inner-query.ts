import type { Query } from "../connection";
import type { PostgresModule } from "./emscripten";
import { MAIN_LOOP_HANDLER, TUPLE_TABLE } from "./layout";
import type { Memory } from "./memory";

const SUPERUSER_OID = 10;

/**
 * Queries from inside a statement that has stopped, in its transaction, which is left in no state to go on.
 * An error goes straight to the main loop, past whatever the statement would catch, and becomes its reply.
 */
export function innerQuery(module: PostgresModule, memory: Memory): Query {
  memory.setWord(module._PG_exception_stack, MAIN_LOOP_HANDLER);
  memory.setWord(module._error_context_stack, 0);
  // Any rollback takes the backend out of the queue for its lock.
  module._BeginInternalSubTransaction(0);
  module._RollbackAndReleaseCurrentSubTransaction();
  module._SetUserIdAndSecContext(SUPERUSER_OID, 0);
  module._PushActiveSnapshot(module._GetTransactionSnapshot());
  module._SPI_connect();

  return (sql) => {
    module._SPI_execute(module.stringToNewUTF8(sql), 0, 0);
    const table = memory.word(module._SPI_tuptable);
    if (!table) return { tag: "", columns: null, rows: [], rowCount: 0 };
    const description = memory.word(table + TUPLE_TABLE.description);
    const columns = Array.from({ length: memory.word(description) }, (_, index) => ({
      name: module.UTF8ToString(module._SPI_fname(description, index + 1)),
      typeOid: module._SPI_gettypeid(description, index + 1),
    }));
    const rowCount = memory.word(module._SPI_processed);
    const rows = Array.from({ length: rowCount }, (_, index) => {
      const row = memory.word(memory.word(table + TUPLE_TABLE.rows) + 4 * index);
      return columns.map((_, column) => {
        const text = module._SPI_getvalue(row, description, column + 1);
        return text ? module.UTF8ToString(text) : null;
      });
    });
    return { tag: `SELECT ${rowCount}`, columns, rows, rowCount };
  };
}
