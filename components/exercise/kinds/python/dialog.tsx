import { useTranslations } from "next-intl";
import { useState } from "react";
import { useDraft } from "@/components/editor/use-draft";
import type { Replayed } from "@/components/exercise/feedback/open-in-lab";
import { PythonConsole } from "@/components/python/python-console";
import { type ScriptSessionOptions, useScriptSession } from "@/components/python/use-script-session";
import { Sentence } from "@/components/ui/sentence";
import { invocationText } from "@/lib/airflow/scripts/invocation";
import { type PythonPlan, setupOf } from "@/lib/grading/kinds/python/plan";
import { playMoves, scriptMoves } from "@/lib/grading/kinds/python/replay";
import { gradingData } from "@/lib/grading/plan";
import { ReplayDialog } from "../../feedback/replay-dialog";

type Props = Replayed & { plan: PythonPlan };

/** A scenario's files and tables as they were when it went wrong, for the learner to run their code on. */
export function PythonDialog(props: Props) {
  return (
    <ReplayDialog {...props}>
      <Played {...props} />
    </ReplayDialog>
  );
}

function Played({ plan, scenario, code, place, edits }: Props) {
  const t = useTranslations("python");
  const [{ options, next }] = useState(() => {
    const { moves, next } = scriptMoves(plan, scenario, code, place);
    const data = { dataset: plan.dataset, prepare: gradingData(plan), setup: setupOf(plan) };
    return { next, options: { ...data, begin: (session) => playMoves(session, moves) } satisfies ScriptSessionOptions };
  });
  const script = useScriptSession(options);
  const draft = useDraft(undefined, code, edits);
  return (
    <>
      <p className="text-muted">
        <Sentence
          text={t("replay", { isCrashed: String(place?.crash !== undefined), command: invocationText(next) })}
        />
      </p>
      <div className="overflow-hidden rounded-card border">
        <PythonConsole script={script} draft={draft} example={code} invocation={next} maxLines={14} />
      </div>
    </>
  );
}
