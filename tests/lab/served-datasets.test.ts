import { readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readManifest } from "@/lib/lab/built-files";
import { ServedDatasets } from "@/lib/lab/served-datasets";
import { scratchFolder } from "../scratch";

test("an edited dataset replaces its old image, and one that fails is not built again at each request", async () => {
  const folder = scratchFolder();
  let sources = [];
  const served = new ServedDatasets(() => sources, folder);
  async function nameOf(sql) {
    sources = [{ name: "shop", sql, files: {} }];
    return served.fileNames(await readManifest()).shop;
  }

  const first = await nameOf("CREATE TABLE a ()");
  const files = () => readdirSync(folder).sort();
  const compressed = (name) => expect.poll(files).toEqual([name, `${name}.br`, `${name}.gz`]);
  await served.locate(first);
  expect(files()).toEqual([first]);
  await compressed(first);
  const second = await nameOf("CREATE TABLE b ()");
  expect(await served.locate(second)).toBe(join(folder, second));
  await compressed(second);

  // As a process leaves it that is killed while it compresses.
  renameSync(join(folder, `${second}.br`), join(folder, `${second}.br.1234.partial`));
  await new ServedDatasets(() => sources, folder).locate(second);
  await compressed(second);
  expect(await served.locate(first)).toBeUndefined();

  const broken = await nameOf("SELEC");
  const failure = await served.locate(broken).catch((error) => error);
  expect(failure.message).toContain("The dataset shop, line 1");
  await expect(served.locate(broken)).rejects.toBe(failure);
});
