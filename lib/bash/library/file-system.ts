import type { FileContent, FsStat, IFileSystem } from "just-bash/browser";
import { deviceAt, openToWrite } from "../language/redirections";
import type { Shell } from "../language/shell";
import { type Bytes, decode, encode, fromArray, toArray } from "../system/bytes";
import { refuse, Unsupported } from "../system/endings";
import { resolvePath } from "../system/files";

type Encoding = Parameters<IFileSystem["readFile"]>[1];

const isBinary = (options: Encoding): boolean =>
  /^(binary|latin1)$/.test((typeof options === "string" ? options : options?.encoding) ?? "");

/** The lab's files, and the shell's descriptors, as just-bash's tools expect them. */
export function fileSystemOf(shell: Shell): IFileSystem {
  const { machine } = shell;
  const { files } = machine;
  /** A tool would report a refusal as a mere error of its own. */
  const guarded =
    <Args extends unknown[], Result>(work: (...args: Args) => Result | Promise<Result>) =>
    async (...args: Args): Promise<Result> => {
      try {
        return await work(...args);
      } catch (error) {
        if (error instanceof Unsupported) machine.fail(error);
        throw error;
      }
    };
  const lacking = (what: string) =>
    guarded((): never => {
      throw new Unsupported(`${what} is not supported in this simulator.`);
    });
  const read = async (path: string): Promise<Bytes> =>
    (await deviceAt(shell, path)?.source?.rest()) ?? files.read(path);
  const writer = (append: boolean) =>
    guarded((path: string, content: FileContent, options?: Encoding) => {
      const bytes = typeof content !== "string" ? fromArray(content) : isBinary(options) ? content : encode(content);
      return openToWrite(shell, path, { append }).write?.(bytes);
    });
  const stat = guarded((path: string): FsStat => {
    const { isFolder, size, mode, modifiedAt } = deviceAt(shell, path)
      ? { isFolder: false, size: 0, mode: 0o666, modifiedAt: 0 }
      : files.status(path);
    const mtime = new Date(modifiedAt);
    return { isFile: !isFolder, isDirectory: isFolder, isSymbolicLink: false, mode, size, mtime, identity: path };
  });
  return {
    readFile: guarded(async (path: string, options?: Encoding) =>
      isBinary(options) ? read(path) : decode(await read(path)),
    ),
    readFileBuffer: guarded(async (path: string) => toArray(await read(path))),
    writeFile: writer(false),
    appendFile: writer(true),
    exists: async (path) => files.exists(path) || deviceAt(shell, path) !== undefined,
    stat,
    lstat: stat,
    mkdir: guarded((path: string, options?: { recursive?: boolean }) =>
      files.makeFolder(path, { parents: options?.recursive }),
    ),
    readdir: guarded((path: string) => files.list(path)),
    rm: guarded((path: string, options?: { recursive?: boolean }) =>
      files.remove(path, { onlyIfEmpty: !options?.recursive }),
    ),
    // An empty name, as from an unset variable, is no name for the working folder.
    resolvePath: (folder, name) => resolvePath(folder, name || "\0"),
    realpath: async (path) => path,
    getAllPaths: () => files.paths(),
    chmod: guarded((path: string, mode: number) => {
      if ((mode & 0o600) !== 0o600) refuse("Taking away the right to read or write a file");
      files.change(path, { mode });
    }),
    utimes: guarded((path: string, _: Date, time: Date) => files.change(path, { modifiedAt: time.getTime() })),
    cp: lacking("Copying by this tool"),
    mv: guarded((from: string, to: string) => files.move(from, to)),
    symlink: lacking("A symbolic link"),
    link: lacking("A hard link"),
    readlink: lacking("A symbolic link"),
  };
}
