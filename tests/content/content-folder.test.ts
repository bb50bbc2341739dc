import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { contentFolderNear } from "@/lib/content/content-folder";
import { tempContent } from "./temp-content";

it("finds the content folder from one of its files, as `check datasets/shop.sql` must", () => {
  const { root, path, write } = tempContent();
  write("datasets/shop.sql", "SELECT 1;");
  expect(contentFolderNear(path("datasets/shop.sql"))).toBe(root);
  expect(contentFolderNear(path("course.yaml"))).toBe(root);
});

it("does not take a file named content for the folder", () => {
  const { parent } = tempContent("other");
  writeFileSync(join(parent, "content"), "");
  expect(contentFolderNear(parent)).toBeUndefined();
});
