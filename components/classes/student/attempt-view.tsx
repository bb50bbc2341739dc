import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { VerdictView } from "@/components/exercise/feedback/verdict-view";
import { FileSource } from "@/components/exercise/kinds/project/file-line";
import { fetchExercise, type ViewedExercise } from "@/components/exercise/work/fetch-exercise";
import { Badge } from "@/components/ui/badge";
import { LoadFailure } from "@/components/ui/load-failure";
import { Loading } from "@/components/ui/loading";
import { Notice } from "@/components/ui/notice";
import { callApi } from "@/lib/api/call-api";
import type { AttemptDetail, AttemptLine } from "@/lib/classes/student-attempts";
import { isSameTask } from "@/lib/grading/version";
import { enterCourse } from "@/lib/lab/browser-lab";
import { classApi } from "../addresses";
import { AttemptComments } from "../feedback/attempt-comments";
import { type Lost, LostAccess, lostAccess } from "../lost-access";
import { RulingPanel } from "../rulings/ruling-panel";
import { RerunButton } from "../verification/rerun-button";
import { AttemptCode } from "./attempt-code";

interface Loaded {
  attempt: AttemptDetail;
  /** Null while the exercise cannot be run, which need not hide the code. */
  exercise: ViewedExercise | null;
}

async function load(classId: string, id: string, exerciseId: string): Promise<Loaded | Lost | "failed"> {
  const [attempt, exercise] = await Promise.all([
    callApi<AttemptDetail>("GET", `${classApi(classId)}/attempts/${id}`),
    fetchExercise(exerciseId),
  ]);
  if (!attempt.ok) return lostAccess(attempt.error) ?? "failed";
  return { attempt: attempt.data, exercise: exercise.ok ? exercise.data : null };
}

export function AttemptView({ classId, line, mayRule }: { classId: string; line: AttemptLine; mayRule: boolean }) {
  const t = useTranslations("classes.student");
  const [loaded, setLoaded] = useState<Loaded | Lost | "failed">();
  const { id, exerciseId, verification } = line;
  // A rerun, or a ruling on another attempt, may change this one while it is open.
  const state = `${verification} ${line.standing}`;
  const [loadedAs, setLoadedAs] = useState(state);
  const isWanted = loaded === undefined || loadedAs !== state;

  useEffect(() => {
    if (!isWanted) return;
    void load(classId, id, exerciseId).then((fresh) => {
      setLoaded(fresh);
      setLoadedAs(state);
    });
  }, [isWanted, classId, id, exerciseId, state]);

  if (loaded === "failed") return <LoadFailure onRetry={() => setLoaded(undefined)} />;
  if (typeof loaded === "string") return <LostAccess reason={loaded} />;
  if (!loaded) return <Loading>{t("loading")}</Loading>;
  const plan = loaded.exercise?.plan;
  return (
    <div className="min-w-0 space-y-3">
      <FileSource value={`${classApi(classId)}/files`}>
        <Shown
          {...loaded}
          isDisputed={verification === "disputed"}
          comments={<AttemptComments classId={classId} line={line} mayWrite={mayRule} />}
          rerun={mayRule && <RerunButton classId={classId} attemptId={id} />}
        />
      </FileSource>
      <RulingPanel
        {...{ classId, line, mayRule }}
        attempt={loaded.attempt}
        rubric={verification === "manual" && plan?.kind === "project" ? plan.rubric : undefined}
        reload={() => load(classId, id, exerciseId).then(setLoaded)}
      />
    </div>
  );
}

interface ShownProps extends Loaded {
  isDisputed: boolean;
  rerun: ReactNode;
  comments: ReactNode;
}

function Shown({ attempt, exercise, isDisputed, rerun, comments }: ShownProps) {
  const t = useTranslations("classes.student");
  const { code, verdict, replay } = attempt;
  const isOlder = exercise !== null && !isSameTask(exercise.version, attempt.exerciseVersion);
  // The place of a failure may be gone from an edited exercise. With none, the first scenario is played, as for a pass.
  const played = replay?.verdict ?? (isOlder ? { ...verdict, scenario: null } : verdict);
  const actions = (
    <>
      {isOlder && <Badge>{t("olderVersion")}</Badge>}
      {comments}
      {exercise?.view.Replay && (
        <div className="contents" onClickCapture={() => enterCourse(exercise.courseSlug)}>
          <exercise.view.Replay
            plan={exercise.plan}
            code={code}
            verdict={played.scenario ? played : { ...played, passed: true }}
          />
        </div>
      )}
    </>
  );

  return (
    <div className="min-w-0 space-y-3">
      <AttemptCode attempt={attempt} exercise={exercise} actions={actions} />
      {replay && (
        <Notice tone="warning" action={isDisputed && rerun}>
          {t(isDisputed ? "disputed" : replay.verdict ? "failsNow" : "noAnswer")}
        </Notice>
      )}
      {!verdict.isHandedIn && <VerdictView verdict={isDisputed && replay?.verdict ? replay.verdict : verdict} />}
    </div>
  );
}
