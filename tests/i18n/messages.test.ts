import { createTranslator } from "next-intl";
import { expect, test } from "vitest";
import { locales } from "@/lib/i18n/locales";
import { messages } from "@/lib/i18n/messages";

function flatten(node: object, prefix = ""): [string, string][] {
  return Object.entries(node).flatMap(([key, value]): [string, string][] =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

test("both languages have the same keys", () => {
  const keys = (node: object) => flatten(node).map(([key]) => key);
  expect(keys(messages.ru).sort()).toEqual(keys(messages.en).sort());
});

test.each(locales)("every message in %s is valid ICU", (locale) => {
  const invalid = flatten(messages[locale]).filter(([, text]) => {
    let code = "";
    const onError = (error: { code: string }) => {
      code = error.code;
    };
    createTranslator({ locale, messages: { text }, onError })("text", {});
    return code === "INVALID_MESSAGE";
  });
  expect(invalid).toEqual([]);
});
