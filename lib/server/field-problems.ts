import { createTranslator } from "next-intl";
import type { z } from "zod";
import type { Values } from "@/lib/api/field-rule";
import type { Language } from "@/lib/i18n/languages";
import { messagesIn } from "@/lib/i18n/messages";

/** What is wrong with each refused field, in the reader's language. A form shows it after the field's label. */
export function fieldProblems(issues: z.core.$ZodIssue[], locale: Language): Record<string, string> {
  const { problems } = messagesIn(locale).account;
  const known = new Map(Object.entries(problems));
  const words = (issue: z.core.$ZodIssue) => {
    const [name, values] = problemOf(issue);
    const text = known.get(name) ?? problems.form;
    return createTranslator({ locale, messages: { text } })("text", values);
  };
  // Reversed, so that a field's first problem is the one that stays.
  return Object.fromEntries(issues.toReversed().map((issue) => [issue.path.join("."), words(issue)]));
}

function problemOf(issue: z.core.$ZodIssue): [name: string, values?: Values] {
  switch (issue.code) {
    case "custom":
      return [issue.params?.problem, issue.params?.values];
    case "too_small":
      if (issue.origin !== "string") return ["tooSmall", { limit: Number(issue.minimum) }];
      return issue.minimum === 1 ? ["empty"] : ["tooShort", { limit: Number(issue.minimum) }];
    case "too_big":
      return [issue.origin === "string" ? "tooLong" : "tooBig", { limit: Number(issue.maximum) }];
    case "invalid_type":
      return [issue.expected === "int" || issue.expected === "number" ? "wholeNumber" : "form"];
    case "invalid_value":
      return ["choice"];
    case "invalid_format":
      return [issue.format === "datetime" || issue.format === "date" ? "date" : "form"];
    default:
      return ["form"];
  }
}
