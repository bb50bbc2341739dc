import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { zipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { foldHistory } from "@/lib/airflow/history";
import { checkContent } from "@/lib/content/check/check";
import { readWheels } from "@/lib/content/load/wheels";
import { exerciseSchema } from "@/lib/grading/kinds/schema";
import { originOf } from "@/lib/grading/origin";
import { nodeLab } from "@/lib/lab/node-lab";
import { wheelsFor } from "@/lib/python/wheels/wheel";
import { digits, madeWheel, money, unused } from "../python/made-wheel";
import { scratchFolder } from "../scratch";

const parent = scratchFolder();

function read(...wheels: { file: string; bytes: Uint8Array }[]) {
  const root = mkdtempSync(join(parent, "content-"));
  mkdirSync(join(root, "packages"));
  for (const { file, bytes } of wheels) writeFileSync(join(root, "packages", file), bytes);
  const problems = [];
  return {
    root,
    wheels: readWheels(root, problems),
    problems: problems.map(({ file, message }) => `${basename(file)}: ${message}`),
  };
}

const good = read(money, digits, unused, { file: "README.md", bytes: new Uint8Array(3) });
const lab = nodeLab(good);
afterAll(async () => {
  await lab.close();
});

async function run(source: string) {
  const { output, ending } = await lab.dagSession({ setup: {} }).runPython({ file: { name: "main.py", source } });
  return ending.kind === "raised" ? ending.error.message : output.map(({ text }) => text).join("\n");
}

async function xcomsOf(source: string) {
  const session = lab.dagSession({ setup: {} });
  const events = [
    ...(await session.act({ type: "load", file: { name: "dag.py", source } })),
    ...(await session.act({ type: "trigger" })),
  ];
  return foldHistory(events).runs[0].instances.flatMap(({ xcoms }) =>
    [...xcoms.values()].map(({ json }) => JSON.parse(json)),
  );
}

test("a script imports a wheel, with its data, its version and the wheel that it requires", async () => {
  expect(good.problems).toEqual([]);
  const source = `import money, importlib.metadata
money.calls.append(1)
print(money.roubles(70695), importlib.metadata.version("Money_Format"), money.calls)`;
  expect(await run(source)).toBe("70_695 ₽ 1.0 [1]");
  expect(await run(source)).toBe("70_695 ₽ 1.0 [1]");
  expect(await run('print(__import__("mon" + "ey"))')).toMatch("No module named 'money'");
});

test("each task of a DAG imports it afresh", async () => {
  const source = `from airflow.sdk import dag, task
import money

@dag
def prices():
    @task
    def show(amount):
        money.calls.append(amount)
        return f"{money.roubles(amount)} {len(money.calls)}"
    show.expand(amount=[1000] * 8)
prices()`;
  expect(await xcomsOf(source)).toEqual(Array(8).fill("1_000 ₽ 1"));
});

test("a virtualenv task can require a wheel, and a shell's python can import one", async () => {
  const source = `from airflow.sdk import DAG, task

with DAG("others"):
    @task.virtualenv(requirements=["money-format==1.0"], system_site_packages=False)
    def apart():
        import money
        return money.roubles(1000)

    @task.bash
    def shell():
        return "python -c 'import digits; print(digits.grouped(2000))'"

    apart() >> shell()`;
  expect(await xcomsOf(source)).toEqual(["1_000 ₽", "2_000"]);
});

test.each([
  ["import os, money.text as t", ["digits", "money-format"]],
  ["def f():\r\n    from digits import grouped", ["digits"]],
  ["\ufeffimport unused", ["unused"]],
  ["if x: import unused", ["unused"]],
  ['importlib.import_module("unused")', ["unused"]],
  ["from os import unused\nmoney = digits", []],
])("%j loads %j", (code, names) => {
  expect(
    wheelsFor(
      good.wheels.map(({ entry }) => entry),
      code,
    ).map(({ name }) => name),
  ).toEqual(names);
});

test("a compiled package is refused, with the reason and what to use", async () => {
  expect(await run("import pandas as pd")).toMatch(/`pandas` is not supported.*compiled code.*the `csv` module/);
});

test("only an exercise that imports a wheel goes out of date with it", async () => {
  const changed = read(money, madeWheel("digits", { "digits.py": "" }));
  const definition = exerciseSchema.parse({
    id: "a",
    kind: "python",
    call: "f()",
    scenarios: [{ id: "a", title: "A" }],
  });
  const plans = (code: string) =>
    Promise.all(
      [good, changed].map(
        async ({ wheels }) => (await originOf({ definition, files: { "solution.py": code } }, [], wheels)).plan,
      ),
    );
  expect(new Set(await plans("import money")).size).toBe(2);
  expect(new Set(await plans("import csv")).size).toBe(1);
});

const module = { "a.py": "" };

test.each([
  [[{ ...digits, bytes: digits.bytes.slice(0, 90) }], "is damaged, and cannot be unzipped"],
  [[{ ...digits, bytes: new Uint8Array() }], "is damaged"],
  [[{ ...digits, bytes: zipSync({ "a.py": new Uint8Array() }) }], "is a zip file but not a wheel"],
  [[{ ...digits, file: "digits-1.0.tar.gz" }], "This is not a wheel"],
  [[madeWheel("a", module, { tag: "cp313-cp313-manylinux_2_28_x86_64" })], "is compiled for one kind of computer"],
  [[madeWheel("a", { ...module, "fast.abi3.so": "" })], "holds compiled code (fast.abi3.so)"],
  [[madeWheel("a", module, { tag: "py2-none-any" })], "is for Python 2"],
  [[madeWheel("a", module, { metadata: ["Requires-Python: >=3.14"] })], "needs Python >=3.14, and the lab has 3.13"],
  [[{ ...digits, bytes: new Uint8Array(11 * 2 ** 20) }], "is larger than 10 MB"],
  [[madeWheel("a", { "a.py": new Uint8Array(41 * 2 ** 20) })], "unpacks to more than 40 MB"],
  [[madeWheel("a", { "notes.txt": "" })], "holds no Python module"],
  [[money], "requires digits>=1.0. Put a pure-Python wheel"],
  [[money, madeWheel("digits", module, { version: "0.9" })], "digits-0.9-py3-none-any.whl is version 0.9"],
  [[digits, madeWheel("digits", module, { version: "2" })], "is digits too"],
  [[madeWheel("a", module), madeWheel("b", module)], "holds a.py too"],
  [[madeWheel("Requests", module)], "The lab has its own requests"],
])("a bad wheel is told so: %#", (wheels, message) => {
  expect(read(...wheels).problems).toEqual([expect.stringContaining(message)]);
});

test("check reports a bad wheel, for the whole content and for its folder", async () => {
  const { root } = read(money);
  for (const path of [root, join(root, "packages")]) {
    const { problems } = await checkContent({ root, path });
    expect(problems.map(({ message }) => message)).toContainEqual(expect.stringContaining("requires digits"));
  }
});

test("check says where a wheel belongs, if it lies anywhere else", async () => {
  const { root } = read(unused);
  const folders = ["", "courses/shop", "courses/shop/packages", "wheels"];
  for (const folder of folders) {
    mkdirSync(join(root, folder), { recursive: true });
    writeFileSync(join(root, folder, digits.file), digits.bytes);
  }
  const told = (await checkContent({ root })).problems.filter(({ file }) => file.endsWith(".whl"));
  expect(told.map(({ message }) => message)).toEqual(folders.map(() => expect.stringMatching(/Move it to .*packages/)));
});
