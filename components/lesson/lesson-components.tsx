import { useTranslations } from "next-intl";
import type { ComponentType } from "react";
import { DagLab } from "@/components/dag/dag-lab";
import { TriggerRuleExplorer } from "@/components/dag/trigger-rule-explorer";
import { Exercise } from "@/components/exercise/exercise";
import { PythonLab } from "@/components/python/python-lab";
import { SqlSandbox } from "@/components/sandbox/sql-sandbox";
import { Sessions } from "@/components/sessions/sessions";
import type { RenderedProps } from "@/lib/content/components";
import { UnlockedNotice } from "./unlocked-notice";

type LabName = "Sandbox" | "Sessions" | "DagLab" | "Python" | "Exercise" | "TriggerRuleExplorer" | "Unlocked";

/** What a lesson's text may hold besides prose. The wrappers give each its place and width in the column. */
export const lessonComponents: { [Name in LabName]: ComponentType<RenderedProps[Name]> } = {
  Sandbox: ({ file, code, dataset, prepare, draftKey }) => (
    <div className="lesson-lab">
      <SqlSandbox title={file} sql={code.trimEnd()} dataset={dataset} prepare={prepare} draftKey={draftKey} />
    </div>
  ),
  Sessions: ({ file, code, ...props }) => (
    <div className="lesson-lab lesson-lab-sessions">
      <Sessions title={file} script={code} {...props} />
    </div>
  ),
  DagLab: (props) => (
    <div className="lesson-lab lesson-lab-wide">
      <DagLab {...props} />
    </div>
  ),
  Python: (props) => (
    <div className="lesson-lab">
      <PythonLab {...props} code={props.code.trimEnd()} />
    </div>
  ),
  Exercise: (props) => (
    <div className="lesson-lab">
      <Exercise {...props} />
    </div>
  ),
  TriggerRuleExplorer: (props) => (
    <div className="lesson-lab">
      <TriggerRuleExplorer {...props} />
    </div>
  ),
  Unlocked: () => <UnlockedNotice text={useTranslations("lesson.paywall")("opened")} />,
};
