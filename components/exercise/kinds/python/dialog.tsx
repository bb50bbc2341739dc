import { useTranslations } from "next-intl";
import { useState } from "react";
import { useDraft } from "@/components/editor/use-draft";
import type { Replayed } from "@/components/exercise/feedback/open-in-lab";
import { Story } from "@/components/exercise/feedback/verdict-view";
import { PythonConsole } from "@/components/python/python-console";
import { type ScriptSessionOptions, useScriptSession } from "@/components/python/use-script-session";
import { Dialog } from "@/components/ui/dialog";
import { Sentence } from "@/components/ui/sentence";
import { useBackCloses } from "@/components/ui/use-back-closes";
import { invocationText } from "@/lib/airflow/scripts/invocation";
import { type PythonPlan, setupOf } from "@/lib/grading/kinds/python/plan";
import { playMoves, scriptMoves } from "@/lib/grading/kinds/python/replay";
import { gradingData } from "@/lib/grading/plan";

type Props = Replayed & { plan: PythonPlan };

/** A scenario's files and tables as they were when it went wrong, for the learner to run their code on. */
export function PythonDialog(props: Props) {
  const { open, onClose, title, story } = props;
  useBackCloses(open, onClose);
  return (
    <Dialog wide open={open} onClose={onClose} title={title}>
      <div className="space-y-3 text-sm">
        {story && <Story story={story} />}
        <Played {...props} />
      </div>
    </Dialog>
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
