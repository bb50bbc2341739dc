import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type BuildOptions, type Plugin, transform } from "esbuild";
import { packageRoot } from "@/lib/files/package-root";

const LIBRARY = join(packageRoot, "lib/bash/library");

/** jq-wasm's own way to call jq gives no exit status, and takes time that grows with the square of the input. */
function withRuntime(source: string): string {
  return source.replace(
    'Module["callMain"] = callMain;',
    "Object.assign(Module, { callMain, FS }); ENV = Module.environment;",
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
      return { contents: code, loader: "js" };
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
