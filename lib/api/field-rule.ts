import type account from "@/messages/en/account.json";

export type Values = Record<string, string | number>;

/** For `refine` and `addIssue`: a rule's English message, and the name under which a form finds it in any language. */
export function rule(problem: keyof typeof account.problems, message: string, values?: Values) {
  return { message, params: { problem, values } };
}
