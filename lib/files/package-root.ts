import { join } from "node:path";

/** The folder that holds package.json. This file sits two levels below it, as source and bundled into dist/cli. */
export const packageRoot: string = join(import.meta.dirname, "..", "..");
