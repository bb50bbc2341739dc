import { dirname } from "node:path";

/** The folder that holds package.json. This file sits one level below it, both as source and bundled into dist/. */
export const packageRoot: string = dirname(import.meta.dirname);
