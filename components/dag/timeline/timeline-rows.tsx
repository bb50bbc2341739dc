import { clsx } from "clsx";
import { Lock } from "lucide-react";
import { useTranslations } from "next-intl";
import { useWords } from "@/components/i18n/use-words";
import type { InstanceHistory } from "@/lib/airflow/history";
import { lockWaitsOf } from "@/lib/airflow/instance-history";
import { pokesOf, timeInSlots } from "@/lib/airflow/instance-measures";
import { instanceName } from "@/lib/airflow/instance-name";
import { blockerNames, explainWait } from "@/lib/airflow/wording/locks";
import { useDuration } from "../instants";
import { useLab } from "../session/lab-context";
import { StateIcon, useStateName } from "../state-badge";
import { pickInstance } from "../task-summary";
import { type PoolUse, type Span, spansOf, thinOut } from "./spans";

/** Where an instant falls on the axis, from 0 to 100. */
export type Scale = (at: number) => number;

/** On that axis. Pokes that are drawn any closer run together, and look like a slot that is held throughout. */
const TICK_GAP = 5;

export const rowClass =
  "grid w-full grid-cols-[7rem_1fr] @sm:grid-cols-[7rem_1fr_5rem] @lg:grid-cols-[9.5rem_1fr_6rem] items-center gap-x-3 px-3 text-left text-xs";

export function InstanceRow({
  instance,
  run: runName,
  scale,
}: {
  instance: InstanceHistory;
  run?: string;
  scale: Scale;
}) {
  const t = useTranslations("dag.timeline");
  const words = useWords();
  const stateName = useStateName();
  const duration = useDuration();
  const { history, run, selection, select, deciders } = useLab();
  const { dagId, runId, taskId, mapIndex, state } = instance;
  const spans = spansOf(instance, history.now);
  const pokes = instance.tries.flatMap(({ activities }) => activities.filter((activity) => activity.kind === "poke"));
  const locks = instance.tries.flatMap(lockWaitsOf).map((wait) => {
    const left = scale(wait.at);
    return { wait, left, width: scale(wait.until ?? history.now) - left };
  });
  // A row has room to name one blocker: the present one, or else that of the longest wait.
  const named = locks.find(({ wait }) => wait.until === null) ?? locks.toSorted((a, b) => b.width - a.width)[0];
  const held = duration(timeInSlots(instance, history.now));
  const spot = (at: number) => Math.round(scale(at) * 1.5);
  const isTick = (span: Span) =>
    span.kind === "slot" && span.resumes && scale(span.to) - scale(span.from) < TICK_GAP / 2;
  const tickSpot = (at: number) => Math.floor(scale(at) / TICK_GAP);
  const placeOf = (span: Span) =>
    isTick(span) ? tickSpot(span.from) : `${span.kind} ${spot(span.from)} ${spot(span.to)}`;
  const selected = pickInstance(run, selection) === instance;
  const facts = [
    `${instanceName(instance)}: ${stateName(state)}`,
    runName,
    t("tries", { count: instance.tries.length }),
    pokes.length > 0 && t("pokes", { count: pokesOf(instance) }),
    t("held", { duration: held }),
  ];
  const lockText = named && words(explainWait(named.wait)).replaceAll("`", "");
  const name = [facts.filter(Boolean).join(", "), lockText].filter(Boolean).join(". ");

  return (
    <button
      type="button"
      aria-label={name}
      title={name}
      aria-pressed={selected}
      onClick={() => select({ dagId, runId, taskId, mapIndex })}
      className={clsx(rowClass, "h-full -outline-offset-2 hover:bg-hover", selected && "bg-accent-soft")}
    >
      <span className="flex min-w-0 items-center gap-1.5 text-ink">
        <StateIcon state={state} />
        <span
          className={clsx(
            "truncate font-mono",
            history.run(instance) === run && deciders.has(taskId) && "font-semibold text-accent",
          )}
        >
          {instanceName(instance)}
        </span>
        {runName && <span className="ml-auto shrink-0 text-[0.625rem] text-muted tabular-nums">{runName}</span>}
      </span>
      <span className="relative h-7">
        {thinOut(spans, placeOf).map((span) => (
          <span
            key={`${span.kind} ${span.from} ${span.to}`}
            data-task-state={span.kind === "slot" ? span.outcome : span.wait}
            data-wait={span.kind === "wait" ? span.wait : undefined}
            style={{ left: `${scale(span.from)}%`, width: `${scale(span.to) - scale(span.from)}%` }}
            className={clsx(
              "dag-bar absolute top-2.5 h-3 rounded-xs",
              span.kind === "slot" && ["z-10", isTick(span) ? "min-w-px" : "min-w-1"],
            )}
          />
        ))}
        {thinOut(locks, ({ wait }) => spot(wait.at)).map(({ wait, left, width }) => (
          <span
            key={wait.at}
            style={{ left: `${left}%`, width: `${width}%` }}
            className="dag-lock absolute top-2.5 z-10 h-3 min-w-1 rounded-xs"
          />
        ))}
        {named && (
          <span
            style={
              named.left < 50
                ? { left: `${named.left}%`, right: 0 }
                : { left: 0, right: `${100 - named.left - named.width}%`, justifyContent: "end" }
            }
            className="absolute -top-0.5 flex items-center gap-0.5 text-[0.625rem] text-warning leading-3"
          >
            <Lock className="size-2.5 shrink-0" />
            <span className="truncate">{words(blockerNames(named.wait))}</span>
          </span>
        )}
        {thinOut(pokes, ({ at }) => tickSpot(at)).map(({ at }) => (
          <span key={at} style={{ left: `${scale(at)}%` }} className="absolute top-1 size-1 rounded-full bg-ink" />
        ))}
      </span>
      <span className="@max-sm:hidden truncate text-right text-muted tabular-nums">
        {instance.tries.length > 0 && held}
      </span>
    </button>
  );
}

export function PoolRow({ pool, size, peak, steps, scale }: PoolUse & { scale: Scale }) {
  const t = useTranslations("dag.timeline");
  // A large pool that is nearly empty would show nothing at its own scale.
  const top = size > 0 && size <= 4 * peak ? Math.max(size, peak) : 2 * peak;
  const line = steps.map(({ at, used }) => `H${scale(at).toFixed(2)}V${top - used}`).join("");
  const use = t("peak", { peak, size: size < 0 ? "∞" : size });
  const name = `${t("pool", { pool })}: ${use}`;
  return (
    <div role="img" aria-label={name} title={name} className={clsx(rowClass, "h-7.5 text-muted")}>
      <span className="text-[0.6875rem] leading-3.25">
        <span className="block truncate text-ink">{t("pool", { pool })}</span>
        <span className={clsx("whitespace-nowrap tabular-nums", peak === size && "font-semibold text-warning")}>
          {use}
        </span>
      </span>
      <svg
        aria-hidden="true"
        viewBox={`0 0 100 ${top}`}
        preserveAspectRatio="none"
        className="h-5 w-full overflow-visible bg-sunken"
      >
        <path
          d={`M0,${top}${line}Z`}
          vectorEffect="non-scaling-stroke"
          className={peak === size ? "fill-warning/30 stroke-warning" : "fill-accent/25 stroke-accent"}
        />
      </svg>
    </div>
  );
}
