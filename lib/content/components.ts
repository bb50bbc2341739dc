import type { ReactNode } from "react";
import { z } from "zod";
import type { LabSetup } from "@/lib/airflow/setup";

export const calloutKinds = ["note", "warning", "production", "airflow2"] as const;

const name = z.string().trim().min(1);

/** What an author may write on each component. Files are named relative to the lesson's folder. */
export const componentSchemas = {
  Sandbox: z.strictObject({ file: name, dataset: name.optional(), prepare: name.optional() }),
  DagLab: z.strictObject({ file: name, dataset: name.optional(), prepare: name.optional(), setup: name.optional() }),
  Exercise: z.strictObject({ name }),
  Callout: z.strictObject({ kind: z.enum(calloutKinds).default("note"), title: name.optional() }),
  TriggerRuleExplorer: z.strictObject({}),
  Paywall: z.strictObject({}),
};

/**
 * What the compiled text passes to the components that the page supplies, with every file already read.
 * `<Figure>`, `<Code>` and `<Paywall>` are gone by then: they become text, a code block and the end of the preview.
 */
export interface RenderedProps {
  Sandbox: SandboxProps;
  DagLab: DagLabProps;
  Exercise: ExerciseProps;
  Callout: CalloutProps;
  TriggerRuleExplorer: TriggerRuleExplorerProps;
}

export interface SandboxProps {
  /** The example's file name, unique among the lesson's labs unless the lesson shows the file twice. */
  file: string;
  code: string;
  /** `code` as highlighted HTML (a `<pre class="shiki">`), to show until the editor has loaded. */
  html: string;
  dataset?: string;
  /** SQL that runs after the dataset. */
  prepare?: string;
}

export interface DagLabProps extends SandboxProps {
  setup: LabSetup;
  views?: string[];
  controls?: string[];
}

export interface ExerciseProps {
  /** The exercise's permanent id. */
  id: string;
}

export interface CalloutProps {
  kind: (typeof calloutKinds)[number];
  title?: string;
  children: ReactNode;
}

export interface TriggerRuleExplorerProps {
  rule?: string;
}
