import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type BuildOptions, type Plugin, transform } from "esbuild";
import { packageRoot } from "@/lib/files/package-root";

const LIBRARY = join(packageRoot, "lib/bash/library");

/** jq-wasm holds its WebAssembly as text in its script. The lab serves it as a file of its own. */
const JQ_WASM = /(?<="data:application\/octet-stream;base64,)[\w+/=]+/;

export async function readJq(): Promise<Uint8Array> {
  const source = await readFile(join(packageRoot, "node_modules/jq-wasm/dist/build/jq.js"), "utf8");
  const [text] = JQ_WASM.exec(source) ?? [];
  if (!text) throw new Error("jq-wasm no longer holds its WebAssembly in its script.");
  return Buffer.from(text, "base64");
}

/** jq-wasm's own way to call jq gives no exit status, and takes time that grows with the square of the input. */
function withRuntime(source: string): string {
  return source
    .replace(JQ_WASM, "")
    .replace('Module["callMain"] = callMain;', "Object.assign(Module, { callMain, FS }); ENV = Module.environment;");
}

const LOWERED =
  /^(export )?function (\w+)\((.*)\) \{\n {2}return __async\(\w+, (\w+), function\* \((.*)\) \{\n([\s\S]*?)\n {2}\}\);\n\}$/gm;

/** esbuild makes a new generator function at each call, and V8 new classes for it. One for all calls is far quicker. */
function withSharedGenerators(code: string): string {
  return code.replace(
    LOWERED,
    (_, exported = "", name, outer, passed, inner, body) => `
      function* ${name}Steps(${passed === "arguments" ? inner : outer}) {\n${body}\n}
      ${exported}function ${name}() { return __async(this, arguments, ${name}Steps); }`,
  );
}

/** Done file by file, ahead of bundling, so that `inject` also reaches the `Promise` in esbuild's own helpers. */
const withoutAsync: Plugin = {
  name: "without-async",
  setup(build) {
    build.onLoad({ filter: /[\\/](lib[\\/]bash|just-bash|jq-wasm)[\\/].*\.[jt]s$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      const { code } = await transform(path.endsWith("jq.js") ? withRuntime(source) : source, {
        loader: path.endsWith(".ts") ? "ts" : "js",
        supported: { "async-await": false, "async-generator": false, "for-await": false },
      });
      return { contents: withSharedGenerators(code), loader: "js" };
    });
    // For tools of just-bash that the lab does not offer, and for jq under Node.
    build.onResolve({ filter: /^(turndown|node:zlib|fs|path|crypto)$/ }, ({ path }) => ({ path, namespace: "unused" }));
    build.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "module.exports = {}" }));
  },
};

/** One script serves the browser and Node. `lib/bash/library/sealed-globals.ts` says why it is built so. */
export const SHELL_BUILD: BuildOptions = {
  platform: "browser",
  minify: true,
  plugins: [withoutAsync],
  inject: [join(LIBRARY, "sealed-globals.ts")],
  define: { Buffer: "undefined", process: "undefined", WorkerGlobalScope: "undefined" },
};
