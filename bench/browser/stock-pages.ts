import { once } from "node:events";
import { cp, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { build } from "esbuild";
import { compressBeside } from "@/lib/files/hashed-files";
import { packageRoot } from "@/lib/files/package-root";
import { withoutNode } from "@/scripts/build/without-node";
import { portOf, type Running } from "./running";

const FOLDER = join(packageRoot, "dist/cache/stock");
const ENGINE_FILES = [
  ...["pglite.wasm", "pglite.data", "initdb.wasm"].map((name) => `@electric-sql/pglite/dist/${name}`),
  ...["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"].map(
    (name) => `pyodide/${name}`,
  ),
];
const TYPES: Record<string, string> = {
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".wasm": "application/wasm",
};

/** Each button starts a new stock instance, as PGlite's and Pyodide's own guides do, and shows a table when done. */
const page = (
  sql: string,
): string => `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<fieldset><button id="sql">Run</button><button id="dag">Trigger DAG</button><output></output></fieldset>
<script type="module">
  const instances = [];
  const show = (text) => (document.querySelector("output").innerHTML = "<table><td>" + text + "</table>");
  const postgres = () => import("/pglite.js").then(({ PGlite }) => PGlite.create());
  sql.onclick = async () => {
    show("");
    const [db, dataset] = await Promise.all([postgres(), fetch("/dataset.sql").then((r) => r.text())]);
    instances.push(db);
    await db.exec(dataset);
    show("done " + JSON.stringify((await db.exec(${JSON.stringify(sql)})).at(-1).rows));
  };
  dag.onclick = async () => {
    await Promise.all([postgres(), import("/pyodide.mjs").then(({ loadPyodide }) => loadPyodide())]);
    show("done");
  };
</script>`;

/** Serves a bare page on stock PGlite and Pyodide, compressed and cacheable just as our own files are. */
export async function serveStockPage(sql: string): Promise<Running> {
  await build({
    stdin: { contents: 'export { PGlite } from "@electric-sql/pglite"', resolveDir: packageRoot },
    outfile: join(FOLDER, "pglite.js"),
    bundle: true,
    minify: true,
    format: "esm",
    plugins: [withoutNode],
    logLevel: "error",
  });
  for (const file of ENGINE_FILES) await cp(join(packageRoot, "node_modules", file), join(FOLDER, basename(file)));
  await cp(join(packageRoot, "content/datasets/courier.sql"), join(FOLDER, "dataset.sql"));

  const files = new Map<string, Buffer>();
  for (const name of ["pglite.js", "dataset.sql", ...ENGINE_FILES.map((file) => basename(file))]) {
    await compressBeside(join(FOLDER, name));
    files.set(`/${name}`, await readFile(join(FOLDER, `${name}.br`)));
  }
  const server = createServer(({ url = "" }, response) => {
    const body = files.get(url);
    if (!body) return void response.writeHead(url === "/" ? 200 : 404, { "content-type": "text/html" }).end(page(sql));
    const type = TYPES[extname(url)] ?? "application/octet-stream";
    const headers = { "content-type": type, "content-encoding": "br", "cache-control": "max-age=31536000, immutable" };
    response.writeHead(200, headers).end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { url: `http://127.0.0.1:${portOf(server)}`, stop: async () => void server.close().closeAllConnections() };
}
