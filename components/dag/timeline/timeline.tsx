import { useVirtualizer } from "@tanstack/react-virtual";
import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { useRef, useState } from "react";
import { Checkbox } from "@/components/ui/field";
import type { RunHistory } from "@/lib/airflow/history";
import { lockWaitsOf } from "@/lib/airflow/instance-history";
import { DAY } from "@/lib/airflow/time";
import { Group } from "../group";
import { dayOf, runInstant, timeOf } from "../instants";
import { useLab } from "../session/lab-context";
import { Legend } from "./legend";
import { poolUse, spansOf } from "./spans";
import { InstanceRow, PoolRow, rowClass, type Scale } from "./timeline-rows";

function firstInstant(run: RunHistory): number {
  return run.instances.reduce(
    (first, { transitions }) => Math.min(first, transitions[0]?.at ?? first),
    run.startedAt ?? run.createdAt,
  );
}

/** Who held a slot when, and who waited for what. */
export function Timeline({ run, rowHeight }: { run: RunHistory; rowHeight: number }) {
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
  const spansIn = (some: readonly RunHistory[]) =>
    some.flatMap((one) => one.instances.flatMap((instance) => spansOf(instance, history.now)));
  const pools = poolUse(
    spansIn(overlapping).filter((span) => span.to > from && span.from < to),
    history.pools,
  );

  const frame = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    getScrollElement: () => frame.current,
    count: instances.length,
    estimateSize: () => rowHeight,
    overscan: 8,
    useFlushSync: false,
  });

  return (
    <Group label={t("label")} className="flex h-full flex-col">
      <div className={clsx(rowClass, "min-h-7 shrink-0 border-b text-muted")}>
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
              <div key={index} className="absolute inset-x-0" style={{ top: start, height: rowHeight }}>
                {row && <InstanceRow instance={row.instance} run={runName} scale={scale} />}
              </div>
            );
          })}
        </div>
      </div>
      <Group
        label={t("pools")}
        scrolls={pools.length > 2}
        className="max-h-18 shrink-0 overflow-y-auto overflow-x-hidden border-t -outline-offset-2 empty:hidden"
      >
        {pools.map((use) => (
          <PoolRow key={use.pool} {...use} scale={scale} />
        ))}
      </Group>
      <Legend
        spans={spansIn(runs)}
        locks={instances.some(({ instance }) => instance.tries.flatMap(lockWaitsOf).length > 0)}
        pokes={runs.some(({ dag }) => dag.tasks.some(({ sensor }) => sensor))}
      />
    </Group>
  );
}
