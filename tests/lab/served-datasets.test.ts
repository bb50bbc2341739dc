import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readManifest } from "@/lib/lab/built-files";
import { ServedDatasets } from "@/lib/lab/served-datasets";

test("an edited dataset replaces its old image, and one that fails is not built again at each request", async () => {
  const folder = mkdtempSync(join(tmpdir(), "runtwice-datasets-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  let sources = [];
  const served = new ServedDatasets(() => sources, folder);
  async function nameOf(sql) {
    sources = [{ name: "shop", sql, files: {} }];
    return served.fileNames(await readManifest()).shop;
  }

  const first = await nameOf("CREATE TABLE a ()");
  await served.locate(first);
  const second = await nameOf("CREATE TABLE b ()");
  expect(await served.locate(second)).toBe(join(folder, second));
  expect(readdirSync(folder).sort()).toEqual([second, `${second}.br`, `${second}.gz`]);
  expect(await served.locate(first)).toBeUndefined();

  const broken = await nameOf("SELEC");
  const failure = await served.locate(broken).catch((error) => error);
  expect(failure.message).toContain("The dataset shop, line 1");
  await expect(served.locate(broken)).rejects.toBe(failure);
});
