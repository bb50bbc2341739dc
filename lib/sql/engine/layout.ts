/**
 * Where this build of PGlite keeps what it does not export. Each number was read from its disassembly, in the function
 * named beside it, and must be read again after an upgrade.
 */

/** pgl_startPGlite */
export const IS_UNDER_POSTMASTER = 2_943_501;
/** pgl_longjmp */
export const MAIN_LOOP_HANDLER = 3_032_960;
/** pgstat_beinit */
export const MY_BACKEND_STATUS = 2_871_576;
/** enable_timeout, which ProcSleep calls */
export const ALL_TIMEOUTS = 2_947_776;

/** The read-only data, which ends with the C library's tables, below the first variable. */
export const CONSTANTS = { low: 4096, high: 2_600_000 } as const;

/** Near the far end of the C stack, which no snapshot covers. JavaScript's own stack runs out long before it. */
export const UNREACHED_STACK = 3_200_000;

/** Offsets in PostgreSQL's structures. */
export const PGPROC = { xid: 48, latch: 316, waitLock: 384, waitLockMode: 400, waitEvent: 648 } as const;
export const BACKEND_STATUS = { pid: 4 } as const;
export const LOCK_TAG = { relation: 4, type: 14, method: 15 } as const;
export const TIMEOUT = { bytes: 40, active: 4, fired: 5, handler: 8, start: 16, end: 24 } as const;
export const CALL_INFO = { firstArgument: 24 } as const;
export const ARRAY = { dimensions: 4, length: 16, items: 24 } as const;
export const TUPLE_TABLE = { description: 0, rows: 4 } as const;
export const PLPGSQL_PLUGIN = { bytes: 40, statementBegins: 12 } as const;
export const PLPGSQL_STATEMENT = { line: 4 } as const;
export const SEGMENT = { magic: 679_834_894, bytes: 8 } as const;
export const SEGMENT_LIST = { magic: 0x9a503d32, capacity: 8, items: 12, itemBytes: 24 } as const;
