import { DEFAULT_DATE } from "@/lib/airflow/defaults";
import { type CodeLanguage, codeFile } from "./bundle";

type WithoutAnswers<T> = T extends unknown ? Omit<T, "mistakes" | "explanation" | "hints" | "harmless"> : never;

interface Code {
  starter: string;
  /** The folder files/, by path within it. */
  files: Record<string, string>;
}

/** The plan of a kind that has code in its folder. */
export type CodePlan<Definition> = WithoutAnswers<Definition> & Code;

export function codeIn(files: Record<string, string>, language: CodeLanguage): Code {
  const beside = Object.entries(files).flatMap(([path, text]) =>
    path.startsWith("files/") ? [[path.slice("files/".length), text] as const] : [],
  );
  return {
    starter: files[codeFile(language, "starter")] ?? "",
    files: Object.fromEntries(beside.toSorted(([a], [b]) => (a < b ? -1 : 1))),
  };
}

export function dateOf({ date }: { date?: string }): string {
  return date ?? DEFAULT_DATE;
}

/** The SQL that every scenario starts from. The semicolon has its own line, in case a part ends in a comment. */
export function gradingData({ prepare, given }: { prepare?: string; given?: string }): string | undefined {
  return [prepare, given].filter((part) => part !== undefined).join("\n;\n") || undefined;
}
