import { expect, type Page } from "@playwright/test";

export const FIRST_LESSON = "/en/courses/data-engineering/idempotency";

export async function loadTwice(page: Page) {
  const sandbox = page.getByRole("group", { name: /^SQL sandbox/ }).first();
  await sandbox.getByRole("button", { name: "Run", exact: true }).click();
  await expect(sandbox.getByRole("cell")).toHaveText([
    "append",
    "666",
    "141390.00",
    "delete and insert",
    "333",
    "70695.00",
  ]);
}

export async function triggerNightly(page: Page, rows: number) {
  const lab = page.getByRole("group", { name: /^DAG lab/ }).first();
  await lab.getByRole("button", { name: "Trigger DAG" }).click();
  await expect(lab.getByRole("group", { name: "Rows in each table" })).toContainText(String(rows));
  await expect(lab.getByRole("button", { name: /^report: success/ })).toBeVisible();
}
