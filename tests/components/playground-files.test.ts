import fc from "fast-check";
import { deflateSync, strToU8 } from "fflate";
import { describe, expect, test } from "vitest";
import { addFiles } from "@/components/playground/add-files";
import { dagPaths, neighboursOf } from "@/components/playground/airflow-folder";
import { copiedFiles } from "@/components/playground/copied-files";
import { MOST_BYTES, MOST_FILES } from "@/components/playground/file-rules";
import { readFiles } from "@/components/playground/read-files";
import { fragmentOf, readFragment, sealed } from "@/components/playground/share-link";

const DAG = "from airflow.sdk import DAG\n";
const mapOf = (files) => new Map<string, string>(Object.entries(files));

async function read(given) {
  const picked = Object.entries<BlobPart>(given).map(([path, content]) => ({ path, file: new Blob([content]) }));
  const { files, refused } = await readFiles(picked);
  return { files: Object.fromEntries(files), refused: Object.fromEntries(refused.map((r) => [r.path, r.reason])) };
}

function storeOf(initial, isFull = false) {
  const kept = mapOf(initial);
  const put = (path, text) => !isFull && Boolean(kept.set(path, text));
  return { kept, files: mapOf(initial), put, remove: (path) => void kept.delete(path) };
}

describe("opening files", () => {
  test("a BOM, any line end and any spelling of a name give the clean file", async () => {
    const given = { "Load.PY": "\ufeffa\r\nb\r", ["мой отчёт .CSV".normalize("NFD")]: "x\r\n", "empty.sql": "" };
    expect(await read(given)).toEqual({
      files: { "Load.py": "a\nb\n", "мой отчёт .CSV": "x\n", "empty.sql": "" },
      refused: {},
    });
  });

  test("each file that cannot be taken has its reason, and the rest come in", async () => {
    const given = {
      "cp1251.csv": new Uint8Array([0xcc, 0xee, 0xf1]),
      "utf16.csv": new Uint8Array([0x61, 0, 0x62, 0]),
      "book.xlsx": "PK",
      "../up.py": "",
      "dump.sql": "-".repeat(MOST_BYTES + 1),
      "good.sql": "SELECT 1",
    };
    expect(await read(given)).toEqual({
      files: { "good.sql": "SELECT 1" },
      refused: {
        "cp1251.csv": "encoding",
        "utf16.csv": "binary",
        "book.xlsx": "kind",
        "../up.py": "name",
        "dump.sql": "size",
      },
    });
  });

  test.for([
    [{ "/etl/dags/a.py": DAG, "/etl/include/a.sql": "" }, ["dags/a.py", "include/a.sql"]],
    [{ "dags/a.py": DAG }, ["dags/a.py"]],
    [{ "shared/__init__.py": "", "shared/tasks.py": DAG }, ["shared/__init__.py", "shared/tasks.py"]],
    [{ "sql/a.sql": "" }, ["sql/a.sql"]],
  ])("only a project's folder loses its name: %j", async ([given, paths]) => {
    expect(Object.keys((await read(given)).files).sort()).toEqual(paths);
  });
});

describe("adding files", () => {
  test("keeping both loses no text, and makes no second copy", () => {
    const files = fc.dictionary(fc.constantFrom("a.py", "a_2.py", "a_3.py", "b.sql"), fc.constantFrom("1", "2", "3"));
    fc.assert(
      fc.property(files, files, (before, incoming) => {
        const store = storeOf(before);
        const { paths } = addFiles(store, mapOf(incoming), "both");
        expect(Object.fromEntries(store.kept)).toMatchObject(before);
        for (const [path, text] of mapOf(incoming)) expect(store.kept.get(paths.get(path))).toBe(text);
        const again = storeOf(Object.fromEntries(store.kept));
        addFiles(again, mapOf(incoming), "both");
        expect(again.kept).toEqual(store.kept);
      }),
    );
  });

  test("past the limit of files, only a replacement comes in", () => {
    const store = storeOf(Object.fromEntries(Array.from({ length: MOST_FILES }, (_, n) => [`${n}.py`, ""])));
    const { refused } = addFiles(store, mapOf({ "0.py": "new", "more.py": "" }), "replace");
    expect([refused, store.kept.get("0.py")]).toEqual([[{ path: "more.py", reason: "count" }], "new"]);
  });

  test("data that cannot be stored stays on the page, and code is refused without harm to its old text", () => {
    const store = storeOf({ "a.py": "old" }, true);
    const { large, refused } = addFiles(store, mapOf({ "a.py": "new", "b.csv": "1" }), "replace", new Map());
    expect([large, store.kept]).toEqual([new Map([["b.csv", { text: "1", bytes: 1 }]]), mapOf({ "a.py": "old" })]);
    expect(refused).toEqual([{ path: "a.py", reason: "storage" }]);
  });
});

test("in a project, only dags/ is searched for DAGs, and other folders lie beside it", () => {
  const files = mapOf({ "dags/a.py": DAG, "dags/b.py": DAG, "plugins/p.py": DAG, "include/c.csv": "1" });
  expect(dagPaths(files)).toEqual(["dags/a.py", "dags/b.py"]);
  const { others, folder } = neighboursOf(files, "a.py");
  expect(others).toEqual([{ name: "b.py", source: DAG }]);
  expect(folder).toMatchObject({ "plugins/p.py": DAG, "/opt/airflow/include/c.csv": "1" });
});

test.for([
  ["./data/orders.csv", "orders"],
  ["data\\ORDERS.CSV", "orders"],
  ["/opt/airflow/dags/data/orders.csv", "orders"],
  ["A.csv", "upper"],
  ["a.csv", "lower"],
  ["C:\\Users\\ada\\orders.csv", { problem: "No such file or directory", hint: "data/orders.csv" }],
  ["other.csv", { problem: "No such file or directory", hint: "none" }],
] as const)("\\copy from %s", ([name, found]) => {
  const files = mapOf({ "data/orders.csv": "orders", "A.csv": "upper", "a.csv": "lower" });
  expect(copiedFiles(`\\copy t from '${name}' csv`, files, (path = "none") => path).get(name)).toEqual(found);
});

describe("a shared link", () => {
  const shared = { dataset: "courier", files: mapOf({ "a.py": DAG, "б в.sql": "SELECT 'я'" }), open: { dag: "a.py" } };
  const link = fragmentOf(shared);
  const linkOf = (json: string) => sealed(deflateSync(strToU8(json)));

  test("gives back any text, and has only characters that an address keeps", () => {
    fc.assert(
      fc.property(fc.string({ unit: "binary" }), (text) => {
        const given = { ...shared, files: mapOf({ "a.py": text }) };
        expect(fragmentOf(given)).toMatch(/^#share=[\w.-]+$/);
        expect(readFragment(fragmentOf(given))).toEqual(given);
      }),
    );
  });

  test("survives a line break and the end of a sentence", () => {
    expect(readFragment(`${link.slice(0, 30)}%0D%0A${link.slice(30)}).`)).toEqual(shared);
  });

  test("is known to be cut wherever it is cut, and never misread with a character changed", () => {
    for (let at = "#share=".length; at < link.length; at++) {
      expect(readFragment(link.slice(0, at))).toBe("cut");
      const changed = link.slice(0, at) + (link[at] === "A" ? "B" : "A") + link.slice(at + 1);
      expect(readFragment(changed)).toMatch(/^(damaged|cut)$/);
    }
  });

  test.for([
    ["large", `#share=1.${"A".repeat(100_000)}.00000000`],
    ["large", linkOf(" ".repeat(3 * MOST_BYTES))],
    ["damaged", linkOf("[]")],
    ["damaged", linkOf(JSON.stringify({ dataset: "", files: [["../a.py", ""]], open: {} }))],
    ["newer", link.replace("=1.", "=2.")],
  ])("is refused as %s", ([problem, fragment]) => {
    expect(readFragment(fragment)).toBe(problem);
  });

  test("is not made of files that would not fit in one", () => {
    const noise = Array.from({ length: 20_000 }, (_, n) => Math.sin(n)).join();
    expect(fragmentOf({ ...shared, files: mapOf({ "a.csv": noise }) })).toBeNull();
  });
});
