import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { CodeEditor } from "@/components/editor/code-editor";
import { OpenInLab } from "@/components/exercise/feedback/open-in-lab";
import { VerdictView } from "@/components/exercise/feedback/verdict-view";
import { exercisePath } from "@/components/exercise/work/addresses";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { LoadFailure } from "@/components/ui/load-failure";
import { Notice } from "@/components/ui/notice";
import type { AttemptDetail, AttemptLine } from "@/lib/classes/student-attempts";
import { codeLanguage } from "@/lib/grading/bundle";
import { isPrediction } from "@/lib/grading/plan";
import type { OpenedExercise } from "@/lib/progress/exercise-work";
import { callApi } from "@/lib/server/call-api";
import { classApi } from "../addresses";
import { CodeChange } from "./code-change";

interface Loaded {
  attempt: AttemptDetail;
  /** Null while the exercise cannot be run, which need not hide the code. */
  exercise: OpenedExercise | null;
}

export function AttemptView({ classId, line }: { classId: string; line: AttemptLine }) {
  const t = useTranslations("classes.student");
  const [loaded, setLoaded] = useState<Loaded | "failed">();
  const { id, exerciseId, verification } = line;
  const [loadedAs, setLoadedAs] = useState(verification);
  const isWanted = loaded === undefined || loadedAs !== verification;

  useEffect(() => {
    if (!isWanted) return;
    void Promise.all([
      callApi<AttemptDetail>("GET", `${classApi(classId)}/attempts/${id}`),
      callApi<OpenedExercise>("GET", exercisePath(exerciseId)),
    ]).then(([attempt, exercise]) => {
      setLoaded(attempt.ok ? { attempt: attempt.data, exercise: exercise.ok ? exercise.data : null } : "failed");
      setLoadedAs(verification);
    });
  }, [isWanted, classId, id, exerciseId, verification]);

  if (loaded === "failed") return <LoadFailure onRetry={() => setLoaded(undefined)} />;
  if (!loaded) return <p className="min-h-24 text-muted text-sm">{t("loading")}</p>;
  return <Shown {...loaded} isDisputed={verification === "disputed"} />;
}

function Shown({ attempt, exercise, isDisputed }: Loaded & { isDisputed: boolean }) {
  const t = useTranslations("classes.student");
  const { code, previous, verdict, replay } = attempt;
  const [view, setView] = useState<"code" | "change">(previous === null ? "code" : "change");
  const plan = exercise?.plan;
  const isOlder = exercise !== null && exercise.version !== attempt.exerciseVersion;
  const before = previous ?? (plan && !isPrediction(plan) ? plan.starter : null);
  const choice = (name: typeof view, label: string) => (
    <Button
      size="sm"
      variant={view === name ? "secondary" : "ghost"}
      aria-pressed={view === name}
      onClick={() => setView(name)}
    >
      {label}
    </Button>
  );
  // The place of a failure may be gone from an edited exercise. With none, the first scenario is played, as for a pass.
  const played = replay?.verdict ?? (isOlder ? { ...verdict, scenario: null } : verdict);

  return (
    <div className="min-w-0 space-y-3">
      <div className="flex flex-wrap items-center gap-1">
        {choice("code", t("code"))}
        {before !== null && choice("change", t(previous === null ? "fromStarter" : "fromPrevious"))}
        <div className="ml-auto flex flex-wrap items-center gap-2">
          {isOlder && <Badge>{t("olderVersion")}</Badge>}
          {plan && (
            <OpenInLab plan={plan} code={code} verdict={played.scenario ? played : { ...played, passed: true }} />
          )}
        </div>
      </div>
      <div className="overflow-hidden rounded-control border">
        {view === "change" && before !== null ? (
          <CodeChange before={before} after={code} />
        ) : (
          <CodeEditor language={plan ? codeLanguage(plan.kind) : "sql"} label={t("code")} value={code} readOnly />
        )}
      </div>
      {replay && (
        <Notice tone="warning">{t(isDisputed ? "disputed" : replay.verdict ? "failsNow" : "noAnswer")}</Notice>
      )}
      <VerdictView verdict={isDisputed && replay?.verdict ? replay.verdict : verdict} />
    </div>
  );
}
