import type { PostgresModule } from "./emscripten";
import type { Memory } from "./memory";

const OIDS = {
  pg_sleep: 2626,
  pg_cancel_backend: 2171,
  pg_terminate_backend: 2096,
  pg_blocking_pids: 2561,
  pg_safe_snapshot_blocking_pids: 3376,
};
const FMGR_INFO_BYTES = 32;

type Name = keyof typeof OIDS;
/** Takes the address of its arguments. */
type Builtin = (call: number) => bigint;

/** The C functions behind SQL's. None is exported, but PostgreSQL calls each through the table of functions. */
export class Builtins {
  readonly #places = new Map<string, number>();

  constructor(
    private readonly module: PostgresModule,
    memory: Memory,
    private readonly functions: WebAssembly.Table,
  ) {
    const info = module._calloc(1, FMGR_INFO_BYTES);
    for (const [name, oid] of Object.entries(OIDS)) {
      module._fmgr_info(oid, info);
      this.#places.set(name, memory.word(info));
    }
  }

  call(name: Name, argument: number): number {
    return Number(this.module._DirectFunctionCall1Coll(this.#placeOf(name), 0, BigInt(argument)));
  }

  wrap(name: Name, wrapper: (original: Builtin, call: number) => bigint): void {
    const original: Builtin = this.functions.get(this.#placeOf(name));
    const added = this.module.addFunction((call) => wrapper(original, call), "ji");
    this.functions.set(this.#placeOf(name), this.functions.get(added));
  }

  #placeOf(name: Name): number {
    return this.#places.get(name) ?? 0;
  }
}
