import type { FsNode, FsStream, PostgresModule } from "./emscripten";

export interface OpenFile {
  fd: number;
  path: string;
  flags: number;
  position: number;
}

/** Contents by path; null is a directory. */
export type Files = ReadonlyMap<string, Uint8Array | null>;

export interface DiskSnapshot {
  files: Files;
  open: readonly OpenFile[];
}

const DEVICE_FOLDERS = new Set(["/dev", "/proc"]);
/** uuid-ossp keeps it open. */
const RANDOM_DEVICE = "/dev/urandom";
const DIRECTORY_MODE = 0o040700;
const FILE_MODE = 0o100700;
const ENOSPC = 51;
const LARGEST_FILE_BYTES = 512 * 1024 * 1024;

/** Emscripten's in-memory files, made copy-on-write so that a snapshot copies nothing. */
export class Disk {
  readonly #shared = new WeakSet<Uint8Array>();

  constructor(private readonly module: PostgresModule) {
    const operations = module.MEMFS.ops_table.file.stream;
    const write = operations.write;
    operations.write = (stream, buffer, offset, length, position) => {
      const { node } = stream;
      // The log serves only to recover from a crash, and snapshots do that here.
      if (node.parent.name === "pg_wal") return length;
      if (position + length > LARGEST_FILE_BYTES) throw new module.FS.ErrnoError(ENOSPC);
      if (node.contents instanceof Uint8Array && this.#shared.has(node.contents)) node.contents = node.contents.slice();
      // Emscripten grows a large file by an eighth at a time, which copies it nine times over.
      else if (node.contents instanceof Uint8Array && position + length > node.contents.length) {
        const { contents } = node;
        node.contents = new Uint8Array(Math.min(Math.max(2 * contents.length, position + length), LARGEST_FILE_BYTES));
        node.contents.set(contents);
      }
      return write(stream, buffer, offset, length, position);
    };
  }

  capture(): DiskSnapshot {
    const files = new Map<string, Uint8Array | null>();
    this.#walk(this.module.FS.root, "", (node, path) => {
      files.set(path, this.#share(node));
      return true;
    });
    return { files, open: this.openFiles() };
  }

  openFiles(): OpenFile[] {
    const { FS } = this.module;
    return FS.streams.flatMap((stream, fd) =>
      this.#isSaved(stream)
        ? [{ fd, path: FS.getPath(stream.node), flags: stream.flags, position: stream.position }]
        : [],
    );
  }

  /** `current` is what the disk is known to hold. */
  restore({ files, open }: DiskSnapshot, current?: Files): void {
    const { FS } = this.module;
    if (files !== current) this.#restoreFiles(files);
    FS.streams.forEach((stream, fd) => {
      if (this.#isSaved(stream)) FS.streams[fd] = null;
    });
    for (const { fd, path, flags, position } of open) {
      const isDevice = path === RANDOM_DEVICE;
      const node = isDevice || files.has(path) ? this.#nodeAt(path) : this.#deletedFile();
      const { stream_ops } = isDevice ? FS.getDevice(FS.stat(path).rdev) : node;
      FS.createStream({ node, path, flags, position, seekable: !isDevice, stream_ops }, fd);
    }
  }

  #isSaved(stream: FsStream | null): stream is FsStream {
    return !!stream && (this.module.FS.isFile(stream.node.mode) || stream.path === RANDOM_DEVICE);
  }

  #restoreFiles(files: Files): void {
    const { FS, MEMFS } = this.module;
    const nodes = new Map<string, FsNode>();
    this.#walk(FS.root, "", (node, path) => {
      const wanted = files.get(path);
      const keep = wanted !== undefined && (wanted === null) === FS.isDir(node.mode);
      if (keep) nodes.set(path, node);
      else this.#remove(node);
      return keep;
    });

    const nodeAt = (path: string, mode: number): FsNode => {
      let node = path === "" ? FS.root : nodes.get(path);
      if (!node) {
        const slash = path.lastIndexOf("/");
        node = MEMFS.createNode(nodeAt(path.slice(0, slash), DIRECTORY_MODE), path.slice(slash + 1), mode, 0);
        nodes.set(path, node);
      }
      return node;
    };
    for (const [path, contents] of files) {
      const node = nodeAt(path, contents ? FILE_MODE : DIRECTORY_MODE);
      if (contents && node.contents !== contents) {
        this.#shared.add(contents);
        node.contents = contents;
        node.usedBytes = contents.length;
      }
    }
  }

  #nodeAt(path: string): FsNode {
    return path.split("/").reduce((node, name) => childOf(node, name) ?? node, this.module.FS.root);
  }

  /** A file can be deleted while it is open, also by another backend. Its descriptor must exist, to be closed later. */
  #deletedFile(): FsNode {
    const node = this.module.MEMFS.createNode(this.module.FS.root, "deleted", FILE_MODE, 0);
    this.#remove(node);
    return node;
  }

  #share(node: FsNode): Uint8Array | null {
    const { contents } = node;
    if (!ArrayBuffer.isView(contents)) return null;
    if (contents instanceof Uint8Array && this.#shared.has(contents)) return contents;
    const used = new Uint8Array(contents.buffer, contents.byteOffset, node.usedBytes);
    this.#shared.add(used);
    node.contents = used;
    return used;
  }

  /** Visits files and directories, and enters a directory if `visit` returns true. */
  #walk(directory: FsNode, prefix: string, visit: (node: FsNode, path: string) => boolean): void {
    for (const node of childrenOf(directory)) {
      const path = `${prefix}/${node.name}`;
      if (!DEVICE_FOLDERS.has(path) && visit(node, path)) this.#walk(node, path, visit);
    }
  }

  #remove(node: FsNode): void {
    for (const child of childrenOf(node)) this.#remove(child);
    if (!ArrayBuffer.isView(node.parent.contents)) delete node.parent.contents[node.name];
    this.module.FS.destroyNode(node);
  }
}

function childrenOf(node: FsNode): FsNode[] {
  return ArrayBuffer.isView(node.contents) ? [] : Object.values(node.contents);
}

function childOf(node: FsNode, name: string): FsNode | undefined {
  return ArrayBuffer.isView(node.contents) ? undefined : node.contents[name];
}
