import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, it } from "vitest";
import { newDatasetFrom } from "@/lib/content/scaffold/scaffold";
import { packageRoot } from "@/lib/files/package-root";
import { scratchFolder } from "../scratch";

function folderWith(files: Record<string, string | Uint8Array>) {
  const cwd = scratchFolder();
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(cwd, name), bytes);
  return cwd;
}

const OMSK_IN_1251 = Buffer.from("city\r\n\xce\xec\xf1\xea\r\n\\.\r\nUfa\r\n", "latin1");

it("spreadsheets become a dataset that passes the check and answers queries", () => {
  const cwd = folderWith({
    "Заказы 2026.csv":
      '\ufeffsep=;\r\nОтчёт;;\r\n Код ;Дата заказа;Order\r\n007;02.06.2026;1 200,50\r\n"a\r\nb";;\r\n;;\r\n',
    "cities.txt": OMSK_IN_1251,
  });
  const run = (args: string[], input?: string) =>
    spawnSync(process.execPath, [join(packageRoot, "bin/runtwice.js"), ...args], { cwd, input, encoding: "utf8" });
  const make = ["new", "dataset", "shop", "--from", "Заказы 2026.csv", "cities.txt", "--encoding", "cp1251"];

  expect(run(make)).toMatchObject({ status: 2, stderr: expect.stringMatching(/"Дата заказа".*--date-order dmy/) });
  expect(run([...make, "--date-order", "DMY"]).stdout).toMatch(/дата_заказа +date +.*02.06.2026 is 2026-06-02/);
  expect(run(["check"]).status).toBe(0);
  const { results } = JSON.parse(
    run(["sql", "--dataset", "shop", "--json", "-"], "TABLE заказы_2026; TABLE cities").stdout,
  );
  expect(results).toEqual([
    {
      columns: ["код", "дата_заказа", "order"],
      rows: [
        ["007", "2026-06-02", "1200.50"],
        ["a\nb", null, null],
      ],
    },
    { columns: ["city"], rows: [["Омск"], ["\\."], ["Ufa"]] },
  ]);
});

it.each([
  ["utf-16", Buffer.from("\ufeffsign\tn\r\n€\t1\r\n", "utf16le")],
  ["windows-1252", Buffer.from("sign,n\r\x80,1\r", "latin1")],
])("a file in %s is read, and its dataset is never replaced", async (encoding, bytes) => {
  const root = folderWith({ "a.txt": bytes });
  const make = () => newDatasetFrom({ root, name: "d" }, [join(root, "a.txt")], { encoding });
  await make();
  await expect(make()).rejects.toThrow("d.sql exists already");
  expect(readFileSync(join(root, "datasets/d-a.csv"), "utf8")).toBe("sign,n\n€,1\n");
});

it.each([
  ["b.csv", OMSK_IN_1251, {}, /b\.csv: it is not UTF-8.*--encoding/],
  ["b.csv", Buffer.from("a\tb\n", "utf16le"), {}, /not UTF-8.*utf-16/],
  ["b.csv", Buffer.from("a\tb\n", "utf16le"), { encoding: "windows-1251" }, /not text in windows-1251/],
  ["b.xlsx", zipSync({ "xl/workbook.xml": new Uint8Array() }), {}, /Excel workbook.*CSV/],
  ["b.json", "[\n1\n]", {}, /a \.json file/],
  ["A.tsv", "x\n1\n", {}, /would both be the table a/],
  ["b.csv", "x\n1\n", { text: ["y"] }, /--text names no column: "y"/],
  ["b.csv", `${Array(1100).fill("n")}\n${Array(1100).fill(2 ** 40)}\n`, {}, /row is too big/],
])("a refusal of %s writes nothing (%#)", async (name, bytes, choices, message) => {
  const root = folderWith({ "a.csv": "id\n1\n", [name]: bytes });
  await expect(newDatasetFrom({ root, name: "d" }, [join(root, "a.csv"), join(root, name)], choices)).rejects.toThrow(
    message,
  );
  expect(readdirSync(root).sort()).toEqual(["a.csv", name].sort());
});
