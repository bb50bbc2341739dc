import { expect, test } from "vitest";
import { z } from "zod";
import { creationId } from "@/lib/api/creation-id";

const idOf = (id: string, key: string | null, name: string) =>
  creationId({
    viewer: { id },
    request: { headers: new Headers(key ? { "idempotency-key": key } : {}) },
    input: { name },
  });

test("only a repeat of one account's request, under its key, gets the same id", () => {
  const first = z.uuid().parse(idOf("ada", "1", "Monday"));
  expect(idOf("ada", "1", "Monday")).toBe(first);
  const others = [idOf("bob", "1", "Monday"), idOf("ada", "2", "Monday"), idOf("ada", "1", "Friday")];
  expect(new Set([first, ...others, idOf("ada", null, "Monday"), idOf("ada", null, "Monday")]).size).toBe(6);
});
