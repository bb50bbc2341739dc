// biome-ignore-all lint/a11y/useSemanticElements: a table cannot leave out the rows and columns that are out of view
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid holds the focus, and names its active cell
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the grid takes the keys for all its cells
import { useVirtualizer } from "@tanstack/react-virtual";
import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { type KeyboardEvent, useEffect, useId, useMemo, useRef } from "react";
import type { RunHistory } from "@/lib/airflow/history";
import type { SerializedDag } from "@/lib/airflow/serialized-dag";
import { DAY } from "@/lib/airflow/time";
import { dayOf, runInstant, shortInstant, timeOf } from "../instants";
import { useLab } from "../session/lab-context";
import { StateIcon, useStateName } from "../state-badge";
import { mostTelling } from "../task-summary";

const NAMES = 132;
const LEAST_WIDTH = 40;
const HEADER = 32;

/** Runs by tasks. The first row is the run itself. Only the cells in view exist, so a year of runs costs no more. */
export function RunGrid({ dag, rowHeight }: { dag: SerializedDag; rowHeight: number }) {
  const t = useTranslations("dag.grid");
  const stateName = useStateName();
  const id = useId();
  const { history, run: selectedRun, selection, select, deciders } = useLab();
  const runs = history.runsOf(dag.dagId).sort((a, b) => runInstant(a.info) - runInstant(b.info));
  const versions = [...new Set([dag, ...runs.map((run) => run.dag)])];
  const rows = [undefined, ...new Set(versions.flatMap(({ tasks }) => tasks.map(({ taskId }) => taskId)))];
  const withTimes = runs.some(({ info }) => runInstant(info) % DAY !== 0);
  const active = {
    row: Math.max(0, rows.indexOf(selection.taskId)),
    column: selectedRun ? runs.indexOf(selectedRun) : 0,
  };

  const cell = { width: Math.max(LEAST_WIDTH, rowHeight), height: rowHeight };
  const frame = useRef<HTMLDivElement>(null);
  const shared = useMemo(() => ({ getScrollElement: () => frame.current, overscan: 3, useFlushSync: false }), []);
  const down = useVirtualizer({
    ...shared,
    count: rows.length,
    estimateSize: () => cell.height,
    paddingStart: HEADER,
    scrollPaddingStart: HEADER,
  });
  const across = useVirtualizer({
    ...shared,
    horizontal: true,
    count: runs.length,
    estimateSize: () => cell.width,
    paddingStart: NAMES,
    scrollPaddingStart: NAMES,
  });
  useEffect(() => down.scrollToIndex(active.row), [down, active.row]);
  useEffect(() => across.scrollToIndex(active.column), [across, active.column]);
  const columns = across.getVirtualItems().flatMap(({ index, start }) => {
    const run = runs[index];
    return run ? [{ index, run, place: { left: start, width: cell.width } }] : [];
  });
  const shownRows = down.getVirtualItems();
  const activeShown =
    columns.some(({ index }) => index === active.column) && shownRows.some(({ index }) => index === active.row);

  const choose = (run: RunHistory | undefined, taskId: string | undefined) =>
    select({ dagId: dag.dagId, runId: run?.info.runId, taskId });

  function move(event: KeyboardEvent) {
    const steps: Record<string, [number, number]> = {
      ...{ ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] },
      ...{ PageUp: [-10, 0], PageDown: [10, 0], Home: [0, -runs.length], End: [0, runs.length] },
    };
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    const within = (index: number, { length }: unknown[]) => Math.max(0, Math.min(length - 1, index));
    choose(runs[within(active.column + step[1], runs)], rows[within(active.row + step[0], rows)]);
  }

  const nameClass = "sticky left-0 z-10 flex h-full items-center border-r bg-surface px-3 text-xs";
  return (
    <div
      ref={frame}
      role="grid"
      aria-label={t("label")}
      aria-rowcount={rows.length + 1}
      aria-colcount={runs.length + 1}
      aria-activedescendant={activeShown ? `${id}-${active.row}-${active.column}` : undefined}
      tabIndex={0}
      onKeyDown={move}
      className="isolate h-full select-none overflow-auto -outline-offset-2"
    >
      <div
        role="rowgroup"
        className="relative min-w-full"
        style={{ width: across.getTotalSize(), height: down.getTotalSize() }}
      >
        <div
          role="row"
          aria-rowindex={1}
          className="sticky top-0 z-20 border-b bg-surface text-muted"
          style={{ height: HEADER }}
        >
          <div role="columnheader" aria-colindex={1} className={nameClass} style={{ width: NAMES }}>
            {t("corner")}
          </div>
          {columns.map(({ index, run, place }) => (
            <div
              key={run.info.runId}
              role="columnheader"
              aria-colindex={index + 2}
              title={run.info.runId}
              style={place}
              className={clsx(
                "absolute inset-y-0 grid place-content-center text-center text-[0.625rem] tabular-nums leading-3",
                index === active.column && "bg-accent-soft font-semibold text-ink",
              )}
            >
              <span>{dayOf(runInstant(run.info)).slice(5)}</span>
              {withTimes && <span>{timeOf(runInstant(run.info)).slice(0, 5)}</span>}
            </div>
          ))}
        </div>
        {shownRows.map(({ index: row, start }) => {
          const taskId = rows[row];
          return (
            <div
              key={taskId ?? ""}
              role="row"
              aria-rowindex={row + 2}
              className={clsx("absolute inset-x-0", row === 0 && "border-b")}
              style={{ top: start, height: cell.height }}
            >
              <div
                role="rowheader"
                aria-colindex={1}
                title={taskId}
                style={{ width: NAMES }}
                className={clsx(
                  nameClass,
                  "text-ink",
                  taskId ? "font-mono" : "font-semibold",
                  row === active.row && "font-semibold",
                )}
              >
                <span className="truncate">{taskId ?? t("run")}</span>
              </div>
              {columns.map(({ index, run, place }) => {
                const instance = taskId === undefined ? undefined : mostTelling(run.tasks.get(taskId) ?? []);
                const state = taskId === undefined ? run.state : instance?.state;
                const tries = instance?.tryNumber ?? 0;
                const inRun = index === active.column;
                const selected = inRun && row === active.row;
                const name = `${taskId ?? t("run")}: ${state ? stateName(state) : t("absent")}, ${shortInstant(runInstant(run.info))}${tries > 1 ? `, ${t("tries", { number: tries })}` : ""}`;
                return (
                  <div
                    key={run.info.runId}
                    id={`${id}-${row}-${index}`}
                    role="gridcell"
                    aria-colindex={index + 2}
                    aria-selected={selected}
                    aria-label={name}
                    title={name}
                    onClick={() => choose(run, taskId)}
                    style={place}
                    className={clsx(
                      "absolute inset-y-0 grid cursor-pointer place-items-center hover:bg-hover",
                      inRun && "bg-accent-soft",
                    )}
                  >
                    {state && (
                      <span
                        data-task-state={state}
                        className={clsx(
                          "grid size-5 place-items-center ring-offset-1 ring-offset-surface",
                          row === 0 ? "rounded-full" : "rounded",
                          state !== "none" && "bg-(--state) [&>svg]:text-surface",
                          selected
                            ? "ring-2 ring-ink"
                            : inRun && taskId && deciders.has(taskId) && "ring-2 ring-accent",
                        )}
                      >
                        <StateIcon state={state} />
                      </span>
                    )}
                    {tries > 1 && (
                      <span className="absolute bottom-1/2 left-1/2 ml-2.75 font-semibold text-[0.625rem] text-muted leading-3">
                        {tries}
                      </span>
                    )}
                  </div>
                );
              })}
            </div>
          );
        })}
      </div>
    </div>
  );
}
