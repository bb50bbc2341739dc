import type { ShellSystem, StoredFile } from "../contract";
import { type Bytes, compareText, fromContent, toContent } from "./bytes";
import { refuse } from "./endings";
import { checkSize } from "./pipe";

const ALWAYS_THERE = ["/tmp/", "/home/airflow/", "/opt/airflow/dags/"];
/** A real worker has these, with contents that the lab cannot know. */
const SYSTEM_PATH = /^\/(proc|sys|dev)\/|^\/etc\/(os-release|passwd|hosts|hostname)$/;

const REASONS = {
  ENOENT: "No such file or directory",
  EEXIST: "File exists",
  EISDIR: "Is a directory",
  ENOTDIR: "Not a directory",
  ENOTEMPTY: "Directory not empty",
};

export class FileError extends Error {
  readonly reason: string;

  constructor(readonly code: keyof typeof REASONS) {
    super(`${code}: ${REASONS[code].toLowerCase()}`);
    this.reason = REASONS[code];
  }
}

export interface Status {
  isFolder: boolean;
  size: number;
  mode: number;
  modifiedAt: number;
}

export function resolvePath(folder: string, path: string): string {
  const names: string[] = [];
  for (const name of (path.startsWith("/") ? path : `${folder}/${path}`).split("/")) {
    if (name === "..") names.pop();
    else if (name && name !== ".") names.push(name);
  }
  return `/${names.join("/")}`;
}

export const parentOf = (path: string): string => resolvePath(path, "..");
export const nameOf = (path: string): string => path.replace(/\/+$/, "").replace(/.*\//s, "");
const inside = (folder: string): string => (folder === "/" ? folder : `${folder}/`);

/** The lab's files, laid out as `runtwice/file_tree.py` has them. Paths are absolute and resolved. */
export class ShellFiles {
  constructor(
    private readonly system: ShellSystem,
    private readonly onChange: () => void,
  ) {}

  paths(): string[] {
    return [...ALWAYS_THERE, ...this.system.labFiles.keys(), ...this.system.files.keys()];
  }

  isFile(path: string): boolean {
    return this.stored(path) !== undefined;
  }

  isFolder(path: string): boolean {
    const prefix = inside(path);
    return this.system.files.has(prefix) || (!this.isFile(path) && this.paths().some((at) => at.startsWith(prefix)));
  }

  exists(path: string): boolean {
    return this.isFile(path) || this.isFolder(path);
  }

  status(path: string): Status {
    const file = this.stored(path);
    if (file) {
      // Python and the lab keep no permissions, so what they wrote may be run if it looks like a program.
      const mode = file.mode ?? (/\.(ba)?sh$/.test(path) || file.body.startsWith("#!") ? 0o755 : 0o644);
      return { isFolder: false, size: fromContent(file).length, mode, modifiedAt: file.modifiedAt };
    }
    if (!this.isFolder(path)) throw this.missing(path);
    const { mode = 0o755, modifiedAt = this.system.now() } = this.system.files.get(inside(path)) ?? {};
    return { isFolder: true, size: 4096, mode, modifiedAt };
  }

  read(path: string): Bytes {
    const file = this.stored(path);
    if (!file) throw this.isFolder(path) ? new FileError("EISDIR") : this.missing(path);
    return fromContent(file);
  }

  list(path: string): string[] {
    this.requireFolder(path);
    const prefix = inside(path);
    const names = this.paths().flatMap((at) => (at.startsWith(prefix) && at.slice(prefix.length).split("/")[0]) || []);
    return [...new Set(names)].sort(compareText);
  }

  write(path: string, bytes: Bytes): void {
    this.open(path, { append: false })(bytes);
  }

  /** Returns the way to add to the file, which follows it if it is moved. */
  open(path: string, { append }: { append: boolean }): (bytes: Bytes) => void {
    const old = this.stored(path);
    if (!old && this.isFolder(path)) throw new FileError("EISDIR");
    if (!old) this.requireFolder(parentOf(path));
    const opened =
      append && old ? old : { body: "", base64: false, modifiedAt: this.system.now(), mode: old ? old.mode : 0o644 };
    this.put(path, opened);
    return (bytes) => {
      const file = this.system.files.get(path) ?? opened;
      const added = toContent(bytes);
      if (file.base64 || added.base64) Object.assign(file, toContent(fromContent(file) + bytes));
      else file.body += added.body;
      checkSize(file.body.length);
      file.modifiedAt = this.system.now();
      this.onChange();
    };
  }

  change(path: string, change: Partial<Pick<StoredFile, "mode" | "modifiedAt">>): void {
    const { isFolder, modifiedAt } = this.status(path);
    const key = isFolder ? inside(path) : path;
    // The lab's own scripts can be run as they are.
    if (this.system.labFiles.has(path)) return;
    this.put(key, { body: "", base64: false, modifiedAt, ...this.system.files.get(key), ...change });
  }

  makeFolder(path: string, { parents = false } = {}): void {
    if (parents && this.isFolder(path)) return;
    if (this.exists(path)) throw new FileError("EEXIST");
    if (parents && !this.exists(parentOf(path))) this.makeFolder(parentOf(path), { parents });
    this.requireFolder(parentOf(path));
    this.put(inside(path), { body: "", base64: false, modifiedAt: this.system.now() });
  }

  /** A folder goes with all that is in it. */
  remove(path: string, { onlyIfEmpty = false } = {}): void {
    if (!this.exists(path)) throw this.missing(path);
    if (onlyIfEmpty && this.isFolder(path) && this.list(path).length > 0) throw new FileError("ENOTEMPTY");
    for (const key of this.keysUnder(path)) {
      this.requireWritable(key);
      this.system.files.delete(key);
    }
    if (!this.isFolder(parentOf(path))) this.makeFolder(parentOf(path), { parents: true });
    this.onChange();
  }

  move(from: string, to: string): void {
    if (!this.exists(from)) throw this.missing(from);
    this.requireFolder(parentOf(to));
    if (this.isFolder(to) && this.list(to).length > 0) throw new FileError("ENOTEMPTY");
    const moved = this.keysUnder(from).map((key) => [to + key.slice(from.length), this.stored(key)] as const);
    this.remove(from);
    for (const [key, file] of moved) if (file) this.put(key, file);
  }

  private keysUnder(path: string): string[] {
    return this.isFile(path) ? [path] : this.paths().filter((key) => key.startsWith(inside(path)));
  }

  private stored(path: string): StoredFile | undefined {
    const body = this.system.labFiles.get(path);
    return body === undefined ? this.system.files.get(path) : { body, base64: false, modifiedAt: 0 };
  }

  private put(key: string, file: StoredFile): void {
    this.requireWritable(key);
    this.system.files.set(key, file);
    this.onChange();
  }

  private requireWritable(key: string): void {
    if (this.system.labFiles.has(key)) refuse(`Changing ${key}, a file of the DAG folder,`);
  }

  private requireFolder(path: string): void {
    if (!this.isFolder(path)) throw this.isFile(path) ? new FileError("ENOTDIR") : this.missing(path);
  }

  private missing(path: string): FileError {
    if (SYSTEM_PATH.test(`${path}${path.lastIndexOf("/") ? "" : "/"}`)) refuse(`The system's path ${path}`);
    return new FileError(this.isFile(parentOf(path)) ? "ENOTDIR" : "ENOENT");
  }
}
