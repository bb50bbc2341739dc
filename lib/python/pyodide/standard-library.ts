import { unzipSync } from "fflate";

/** Networks, processes, terminals, development tools, and Pyodide's way to JavaScript. Importing one is refused. */
const leftOut = `
  __hello__ __phello__ _pydatetime _pyio _pyodide _pyrepl _ssl _sysconfigdata__emscripten_wasm32-emscripten
  antigravity asyncio bdb cProfile cmd code compileall
  concurrent/futures/interpreter concurrent/futures/process concurrent/futures/thread concurrent/interpreters
  ctypes doctest email filecmp fileinput ftplib
  http/client http/cookiejar http/cookies http/server imaplib importlib/metadata importlib/readers
  importlib/resources/readers importlib/resources/simple importlib/resources/_itertools importlib/simple
  logging/config logging/handlers mailbox modulefinder multiprocessing netrc optparse pdb pickletools plistlib
  poplib profile pstats pty py_compile pyclbr pydoc pyodide rlcompleter runpy selectors shelve smtplib socket
  socketserver ssl subprocess symtable sysconfig tabnanny trace tracemalloc tty unittest urllib/request
  urllib/robotparser wave webbrowser wsgiref xml/dom xml/sax xmlrpc zipapp zoneinfo`
  .trim()
  .split(/\s+/);

const keptEncodings = /^encodings\/(ascii|cp(437|866|1251|1252)|koi8_r|latin_1|(raw_)?unicode_escape|utf_\w+)\.py$/;

/** Built-in modules that serve only encodings that are not kept. The build clears their tables, and refuses them. */
export const leftOutCodecs = ["cn", "hk", "iso2022", "jp", "kr", "tw"].map((name) => `_codecs_${name}`);

/** Imported into the snapshot beside what our own packages need, because DAG files often use them. */
export const preloadedModules = [
  "_strptime",
  "csv",
  "encodings.utf_8_sig",
  "glob",
  "hashlib",
  "importlib.util",
  "pathlib",
  "uuid",
];

/** The sources of the standard modules that a DAG file may import, by path. */
export function standardLibrary(zip: Uint8Array): Record<string, Uint8Array> {
  return unzipSync(zip, { filter: ({ name }) => isKept(name) });
}

function isKept(path: string): boolean {
  if (path.startsWith("encodings/")) return keptEncodings.test(path);
  return path.endsWith(".py") && !leftOut.some((name) => path === `${name}.py` || path.startsWith(`${name}/`));
}
