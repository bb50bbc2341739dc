/**
 * The parts of PGlite's Emscripten module that the engine leans on. They are not a public interface: PGlite is pinned
 * to an exact version, and only this folder may touch them.
 */

export interface FsNode {
  id: number;
  name: string;
  mode: number;
  parent: FsNode;
  contents: Uint8Array | Int8Array | Record<string, FsNode>;
  usedBytes: number;
  stream_ops: StreamOps;
}

export interface FsStream {
  node: FsNode;
  path: string;
  flags: number;
  position: number;
}

type Transfer = (stream: FsStream, buffer: Int8Array, offset: number, length: number, position: number) => number;

export interface StreamOps {
  read: Transfer;
  write: Transfer;
  mmap(stream: FsStream, length: number, position: number, ...flags: number[]): { ptr: number };
}

export interface FileSystem {
  root: FsNode;
  streams: (FsStream | null)[];
  ErrnoError: new (errno: number) => Error;
  isFile(mode: number): boolean;
  isDir(mode: number): boolean;
  getPath(node: FsNode): string;
  lookupPath(path: string): { node: FsNode };
  getDevice(id: number): { stream_ops: StreamOps };
  stat(path: string): { rdev: number };
  destroyNode(node: FsNode): void;
  createStream(stream: FsStream & { seekable: boolean; stream_ops: StreamOps }, fd: number): void;
  chdir(path: string): void;
  mkdirTree(path: string): void;
  writeFile(path: string, text: string): void;
  unlink(path: string): void;
  analyzePath(path: string): { exists: boolean };
}

export type HostFunction = (...args: number[]) => number | bigint | undefined;

export interface PostgresModule {
  FS: FileSystem;
  MEMFS: {
    createNode(parent: FsNode, name: string, mode: number, device: number): FsNode;
    ops_table: { file: { stream: StreamOps } };
  };
  wasmMemory: WebAssembly.Memory;
  callMain(args: string[]): number;
  addFunction(callback: (first: number, second: number) => unknown, signature: string): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  UTF8ToString(address: number): string;

  // Addresses of PostgreSQL's variables.
  _InterruptPending: number;
  _QueryCancelPending: number;
  _PG_exception_stack: number;
  _error_context_stack: number;
  _MyProc: number;
  _MyProcPid: number;
  _MainLWLockArray: number;
  _shmem_startup_hook: number;
  _SPI_processed: number;
  _SPI_tuptable: number;

  _calloc(count: number, size: number): number;
  ___errno_location(): number;
  _free(address: number): void;
  _pgl_setPGliteActive(active: number): void;
  _pgl_startPGlite(): void;
  _pgl_sendConnData(): void;
  _pgl_set_use_native_sockets(on: number): void;
  _pgl_shmat(id: number, address: number, flags: number): number;
  _pgl_set_popen_fn(open: number): void;
  _pgl_pq_flush(): void;
  _PostgresMainLoopOnce(): void;
  _PostgresMainLongJmp(): void;
  _StartTransactionCommand(): void;
  _CommitTransactionCommand(): void;
  _SetConfigOption(name: number, value: number, context: number, source: number): void;
  _fmgr_info(functionOid: number, info: number): void;
  _find_rendezvous_variable(name: number): number;
  _RegisterXactCallback(callback: number, argument: number): void;
  _DirectFunctionCall1Coll(builtin: number, collation: number, argument: bigint): bigint;
  _procsignal_sigusr1_handler(signal: number, info: number): void;
  _ProcessInterrupts(): void;
  _pgstat_bestart_initial(): void;
  _pgstat_bestart_final(): void;
  _superuser(): number;
  _GetLockmodeName(method: number, mode: number): number;
  _GetErrorContextStack(): number;
  _get_rel_name(oid: number): number;
  _BeginInternalSubTransaction(name: number): void;
  _RollbackAndReleaseCurrentSubTransaction(): void;
  _SetUserIdAndSecContext(user: number, context: number): void;
  _GetTransactionSnapshot(): number;
  _PushActiveSnapshot(snapshot: number): void;
  _SPI_connect(): void;
  _SPI_execute(sql: number, readOnly: number, mostRows: number): number;
  _SPI_fname(description: number, column: number): number;
  _SPI_gettypeid(description: number, column: number): number;
  _SPI_getvalue(row: number, description: number, column: number): number;
  _IsTransactionBlock(): number;
  _pq_buffer_remaining_data(): number;
  _errstart(level: number, domain: number): void;
  _errcode(code: number): void;
  _errmsg_internal(format: number, args: number): void;
  _errfinish(file: number, line: number, routine: number): void;
}

export function assertPostgresModule(module: object): asserts module is PostgresModule {
  for (const name of ["MEMFS", "_PostgresMainLoopOnce", "_RegisterXactCallback", "_QueryCancelPending"]) {
    if (!(name in module)) throw new Error(`This build of PGlite does not expose ${name}.`);
  }
}

/** The functions that the WebAssembly module imports, by name. They can be replaced until it is instantiated. */
export type HostImports = Record<string, HostFunction>;

export function hostFunction(imports: HostImports, name: string): HostFunction {
  const found = imports[name];
  if (!found) throw new Error(`This build of PGlite does not import ${name}.`);
  return found;
}

export const DATA_DIRECTORY = "/pglite/data";
