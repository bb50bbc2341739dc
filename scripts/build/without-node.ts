import { isBuiltin } from "node:module";
import type { Plugin } from "esbuild";

/** PGlite and Pyodide import Node's modules on paths that a browser never takes. This leaves those modules empty. */
export const withoutNode: Plugin = {
  name: "without-node",
  setup(build) {
    build.onResolve({ filter: /^[\w:/]+$/ }, ({ path }) =>
      isBuiltin(path) || path === "ws" ? { path, namespace: "empty" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "empty" }, () => ({ contents: "module.exports = {}" }));
  },
};
