import type { Completion } from "@codemirror/autocomplete";
import type { TableInfo } from "@/lib/sql/results";
import type { EditorSize } from "./code-stand-in";
import type { Draft } from "./use-draft";

/** A place in the code: offsets (without `to`, the word at `from`), or a whole line counted from 1. */
export type ErrorMark = { message: string } & ({ from: number; to?: number } | { line: number });

export interface EditorProps extends EditorSize {
  language: "sql" | "python" | "text";
  /** The accessible name. */
  label: string;
  value: string;
  /** What the page showed before a draft was found. The editor opens at its height, so that the lesson stays put. */
  example?: string;
  /** The editor says when this cannot be stored, was replaced, or differs from another tab's. */
  draft?: Draft;
  onChange?: (value: string) => void;
  /** Ctrl+Enter or Cmd+Enter. */
  onRun?: () => void;
  readOnly?: boolean;
  /** Asked at each Ctrl+Space in SQL, for the tables and columns to complete. */
  tables?: () => Promise<TableInfo[]>;
  /** More names for Ctrl+Space in Python. */
  completions?: readonly Completion[];
  /** Shown until the next edit. A new object marks again, so keep it in state or a memo. */
  error?: ErrorMark | null;
}
