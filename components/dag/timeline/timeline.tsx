import { useVirtualizer } from "@tanstack/react-virtual";
import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { useRef, useState } from "react";
import { Checkbox } from "@/components/ui/field";
import type { RunHistory } from "@/lib/airflow/history";
import { DAY } from "@/lib/airflow/time";
import { Group } from "../group";
import { dayOf, runInstant, timeOf } from "../instants";
import { useLab } from "../session/lab-context";
import { poolUse, spansOf, WAITS } from "./spans";
import { InstanceRow, PoolRow, rowClass, type Scale } from "./timeline-rows";

const ROW_HEIGHT = 28;

function firstInstant(run: RunHistory): number {
  return run.instances.reduce(
    (first, { transitions }) => Math.min(first, transitions[0]?.at ?? first),
    run.startedAt ?? run.createdAt,
  );
}

/** Who held a slot when, and who waited for what. */
export function Timeline({ run }: { run: RunHistory }) {
  const t = useTranslations("dag.timeline");
  const { history, present } = useLab();
  const [everyRun, setEveryRun] = useState(false);
  const runs = everyRun ? history.runs : [run];
  const instances = runs.flatMap((shown) => shown.instances.map((instance) => ({ instance, shown })));

  // The axis ends where the run will, so that bars grow along it during playback.
  const endOf = ({ info, createdAt, endedAt }: RunHistory) => {
    const later = present.run(info);
    return (later?.createdAt === createdAt ? later.endedAt : endedAt) ?? present.now;
  };
  const from = runs.reduce((first, shown) => Math.min(first, firstInstant(shown)), history.now);
  const to = runs.reduce((last, shown) => Math.max(last, endOf(shown)), from + 1000);
  const scale: Scale = (at) => Math.max(0, Math.min(100, (100 * (at - from)) / (to - from)));
  const tick = (at: number) => (to - from > DAY ? `${dayOf(at).slice(5)} ${timeOf(at).slice(0, 5)}` : timeOf(at));

  // Slots are shared, so other runs count towards a pool even when their rows are not shown.
  const overlapping = history.runs.filter((other) => other.createdAt < to && (other.endedAt ?? to) > from);
  const spans = overlapping.flatMap((other) => other.instances.flatMap((instance) => spansOf(instance, history.now)));
  const visible = spans.filter((span) => span.to > from && span.from < to);
  const waits = new Set(visible.flatMap((span) => (span.kind === "wait" ? span.wait : [])));
  const pools = [...poolUse(visible)];

  const frame = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    getScrollElement: () => frame.current,
    count: instances.length,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
    useFlushSync: false,
  });

  return (
    <Group label={t("label")} className="flex h-full flex-col">
      <div className={clsx(rowClass, "h-7 shrink-0 border-b text-muted")}>
        <span>
          {history.runs.length > 1 && (
            <Checkbox
              label={<span className="text-xs">{t("everyRun")}</span>}
              className="flex"
              checked={everyRun}
              onChange={({ target }) => setEveryRun(target.checked)}
            />
          )}
        </span>
        <span className="flex justify-between text-[0.6875rem] tabular-nums">
          <span>{tick(from)}</span>
          <span className="@max-md:hidden">{to - from > 3000 && tick((from + to) / 2)}</span>
          <span>{tick(to)}</span>
        </span>
        <span className="@max-sm:hidden text-right">{t("slotTime")}</span>
      </div>
      <div ref={frame} className="isolate min-h-0 flex-1 overflow-y-auto overflow-x-hidden">
        <div className="relative" style={{ height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ index, start }) => {
            const row = instances[index];
            const runName = row && everyRun ? dayOf(runInstant(row.shown.info)).slice(5) : undefined;
            return (
              <div key={index} className="absolute inset-x-0" style={{ top: start }}>
                {row && <InstanceRow instance={row.instance} run={runName} scale={scale} />}
              </div>
            );
          })}
        </div>
        {pools.map(([pool, steps]) => (
          <PoolRow key={pool} pool={pool} size={history.pools[pool] ?? -1} steps={steps} scale={scale} />
        ))}
      </div>
      <ul className="flex shrink-0 flex-wrap gap-x-3 border-t px-3 py-0.5 text-[0.6875rem] text-muted leading-4.5 *:flex *:items-center *:gap-1.5">
        <li>
          <span data-task-state="running" className="dag-bar h-2.5 w-4 rounded-xs" />
          {t("legend.slot")}
        </li>
        {run.dag.tasks.some(({ sensor }) => sensor) && (
          <li>
            <span className="size-1 rounded-full bg-ink" />
            {t("legend.poke")}
          </li>
        )}
        {WAITS.filter((wait) => waits.has(wait)).map((wait) => (
          <li key={wait}>
            <span data-task-state={wait} data-wait={wait} className="dag-bar h-2.5 w-4 rounded-xs" />
            {t(`legend.${wait}`)}
          </li>
        ))}
      </ul>
    </Group>
  );
}
