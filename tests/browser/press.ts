import type { Locator, Page } from "@playwright/test";

/** Clicks the first button of that name. */
export const press = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true }).first().click();
