import { expect, test } from "vitest";
import type { z } from "zod";
import { newPromoCodes } from "@/lib/access/promo-codes";
import { newAccount } from "@/lib/accounts/fields";
import { fieldProblems } from "@/lib/server/field-problems";

const issuesOf = (schema: z.ZodType, input: object) => schema.safeParse(input).error?.issues ?? [];

test.each([
  [{ code: "SALE 50%" }, "cannot hold “%”", "символ «%»"],
  [{ code: "a - b" }, "at least 4 letters", "не меньше 4 букв"],
  [{ count: 5001 }, "5,000 or less", "не больше 5"],
  [{ maxUses: 0 }, "1 or more", "не меньше 1"],
  [{ days: 1.5 }, "whole number", "целое число"],
  [{ label: "a".repeat(101) }, "at most 100 characters", "не больше 100 символов"],
  [{ expiresAt: "0000-01-01" }, "1970 to 9999", "от 1970 до 9999"],
  [{ expiresAt: "tomorrow" }, "a date such as", "дата вида"],
])("the field of %j is refused with its cause, in both languages", (field, en, ru) => {
  const issues = issuesOf(newPromoCodes, { courseId: null, ...field });
  const [name = ""] = Object.keys(field);
  expect(fieldProblems(issues, "en")).toEqual({ [name]: expect.stringContaining(en) });
  expect(fieldProblems(issues, "ru")).toEqual({ [name]: expect.stringContaining(ru) });
});

test("each refused field of a new account has its own cause", () => {
  expect(fieldProblems(issuesOf(newAccount, { name: " ", email: "a,b@example.com", password: "short" }), "en")).toEqual(
    {
      name: "fill this in.",
      email: "must be an address such as name@example.com.",
      password: "needs at least 8 characters.",
    },
  );
});
