import { useTranslations } from "next-intl";
import { useWords } from "@/components/i18n/use-words";
import { Sentence } from "@/components/ui/sentence";
import { explainRun } from "@/lib/airflow/explain";
import type { InstanceHistory, RunHistory, TryHistory } from "@/lib/airflow/history";
import { instanceName } from "@/lib/airflow/instance-name";
import { isFinished, type TaskState } from "@/lib/airflow/states";
import { runInstant, shortInstant, timeOf, useDuration } from "../instants";
import { useLab } from "../session/lab-context";
import { StateBadge } from "../state-badge";
import { ClearAndMark } from "./clear-and-mark";
import { DetailsHeading } from "./details-heading";
import { Facts } from "./facts";
import { ChangeCounts, changesOf } from "./row-changes";
import { LogLines } from "./try-log";

const MOST_STEPS = 40;
/** A try that took longer says how long. */
const LONG_MS = 2000;

interface Step {
  at: number;
  instance: InstanceHistory;
  state: TaskState;
  attempt?: TryHistory;
}

/** Every try in order of time, and every end that a task came to without one. */
function storyOf(run: RunHistory): Step[] {
  const steps = run.instances.flatMap((instance): Step[] => {
    const tries = instance.tries.map((attempt) => ({ at: attempt.startedAt, instance, state: attempt.state, attempt }));
    const decided = isFinished(instance.state) && instance.state !== tries.at(-1)?.state;
    return decided ? [...tries, { at: instance.transitions.at(-1)?.at ?? 0, instance, state: instance.state }] : tries;
  });
  return steps.sort((a, b) => a.at - b.at || Number(Boolean(a.attempt)) - Number(Boolean(b.attempt)));
}

export function RunDetails({ run }: { run: RunHistory }) {
  const t = useTranslations("dag");
  const words = useWords();
  const { selection, select } = useLab();
  const { dagId, runId, logicalDate, dataInterval, conf } = run.info;
  const duration = useDuration();
  const story = storyOf(run);
  // Of a long story, what went wrong is kept first.
  const ranked = story.toSorted((a, b) => Number(a.state === "success") - Number(b.state === "success"));
  const kept = new Set(ranked.slice(0, MOST_STEPS));
  const shown = story.filter((step) => kept.has(step));

  return (
    <>
      <DetailsHeading
        title={t(run.info.logicalDate === null ? "details.undatedRun" : "details.run", {
          date: shortInstant(runInstant(run.info)),
        })}
        state={run.state}
        why={words(explainRun(run.cause))}
      >
        <ClearAndMark target={{ dagId, runId }} />
      </DetailsHeading>
      <ol aria-label={t("details.story")} className="border-t py-1">
        {shown.map(({ at, instance, state, attempt }) => (
          <li key={`${instanceName(instance)} ${attempt?.tryNumber}`}>
            <button
              type="button"
              onClick={() =>
                select({
                  ...selection,
                  taskId: instance.taskId,
                  mapIndex: instance.mapIndex,
                  tryNumber: attempt?.tryNumber,
                })
              }
              className="flex min-h-7 touch:min-h-11 w-full flex-wrap items-center gap-x-2.5 px-3 py-0.5 text-left text-xs -outline-offset-2 hover:bg-hover"
            >
              <span className="font-mono text-muted">{timeOf(at)}</span>{" "}
              <span className="wrap-anywhere font-mono font-semibold text-ink">{instanceName(instance)}</span>{" "}
              {attempt && instance.tries.length > 1 && (
                <span className="text-muted">{t("try", { number: attempt.tryNumber })} </span>
              )}
              {attempt &&
                changesOf(attempt)
                  .map(({ key, change }) => <ChangeCounts key={key} change={change} />)
                  .slice(0, 3)}{" "}
              {attempt?.error && <span className="wrap-anywhere font-mono text-danger">{attempt.error.type} </span>}
              <span className="ml-auto flex items-center gap-2 text-muted tabular-nums">
                {attempt?.endedAt && attempt.endedAt - at > LONG_MS && duration(attempt.endedAt - at)}{" "}
                <StateBadge state={state} />
              </span>
            </button>
          </li>
        ))}
        {shown.length < story.length && (
          <li className="px-3 py-1 text-muted text-xs">
            {t("details.moreSteps", { count: story.length - shown.length })}
          </li>
        )}
      </ol>
      {run.log.length > 0 && (
        <div className="border-t px-3 py-2">
          <LogLines lines={run.log} />
        </div>
      )}
      <details className="border-t px-3 py-1.5 text-xs">
        <summary className="py-1 text-muted">{t("details.about")}</summary>
        <p className="my-1">
          <Sentence text={words(explainRun(run.origin))} />
        </p>
        <Facts
          facts={{
            run_id: runId,
            logical_date: logicalDate === null ? "None" : shortInstant(logicalDate),
            data_interval: dataInterval
              ? `${shortInstant(dataInterval.start)} → ${shortInstant(dataInterval.end)}`
              : "None",
            conf: JSON.stringify(conf),
          }}
        />
      </details>
    </>
  );
}
