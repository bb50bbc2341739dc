import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeSnapshot, encodeSnapshot } from "@/lib/python/pyodide/snapshot";
import { taskWith, Workbench } from "../airflow/python/workbench";

test("a heap comes back as it was, even where its words look like the distances that stand for pointers", () => {
  const heapStart = 1 << 24;
  const around = (middle: number) => fc.integer({ min: middle - 3000, max: middle + 3000 });
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.integer(), around(heapStart), around(0x7a00_0000))), (words) => {
      const heap = new Uint8Array(Int32Array.from(words).buffer);
      const snapshot = { entry: 8, constantBytes: 4, staticsStart: 0, statics: new Uint8Array(8), heapStart, heap };
      expect(decodeSnapshot(encodeSnapshot(snapshot).buffer)).toEqual(snapshot);
    }),
  );
});

test.for([
  ["import unicodedata; return unicodedata.name('Ё')", "CYRILLIC CAPITAL LETTER IO"],
  ["return 'Ёж'.encode('cp1251').hex()", "a8e6"],
  ["import markupsafe; return markupsafe.Markup('<b>&laquo;a&raquo;</b>').striptags()", "«a»"],
  ["import importlib.resources as r; return r._common.resolve('json').__name__", "json"],
  ["import sqlite3; return sqlite3.connect(':memory:').execute('select upper(1 || char(97))').fetchone()[0]", "1A"],
])("what the build clears or leaves out is not needed by `%s`", ([code = "", expected]) => {
  expect(new Workbench().returned(taskWith(code))).toBe(expected);
});

test.for(["'a'.encode('shift_jis')", "import _codecs_jp"])("`%s` is refused, since its tables are cleared", (code) => {
  expect(new Workbench().run(taskWith(code))).toMatchObject({ kind: "failed", error: { refused: true } });
});
