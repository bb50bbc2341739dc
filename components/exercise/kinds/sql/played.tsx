import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { LabFailureNotice } from "@/components/sandbox/lab-failure-notice";
import { LabProgress } from "@/components/sandbox/lab-progress";
import { ScriptOutput } from "@/components/sandbox/script-output";
import { SqlConsole } from "@/components/sandbox/sql-console";
import { MAX_ROWS } from "@/components/sandbox/use-sql-session";
import { parseInstant } from "@/lib/airflow/time";
import { holdAt } from "@/lib/grading/kinds/sql/overlap";
import { sandboxOptions } from "@/lib/grading/kinds/sql/plan";
import { type SqlMove, sqlMoves } from "@/lib/grading/kinds/sql/replay";
import type { OverlapPoint } from "@/lib/grading/report";
import { fillTemplate } from "@/lib/grading/template";
import { browserLab } from "@/lib/lab/browser-lab";
import type { Sandbox } from "@/lib/lab/lab";
import type { OverlapTurn } from "@/lib/sql/overlap";
import type { ScriptResult } from "@/lib/sql/results";
import { OverlapReplay } from "./overlap-replay";
import type { SqlReplayProps } from "./replay";

type Shown = { move: SqlMove; result: ScriptResult } | { move: SqlMove; point: OverlapPoint; turns: OverlapTurn[] };

async function play(sandbox: Sandbox, moves: SqlMove[], next?: SqlMove): Promise<Shown[]> {
  const shown: Shown[] = [];
  for (const move of [...moves, ...(next ? [{ ...next, sql: "", isAnswer: false, overlap: undefined }] : [])]) {
    if (move.now) await sandbox.setClock(parseInstant(move.now));
    if (move.overlap) {
      shown.push({ move, point: move.overlap, turns: await sandbox.overlap(move.sql, holdAt(move.overlap)) });
      continue;
    }
    const result = await sandbox.run(move.sql, { maxRows: MAX_ROWS, crash: move.crash, oneSession: true });
    await sandbox.reconnect();
    if (move.isAnswer) shown.push({ move, result });
  }
  return shown;
}

/** Plays the scenario once, shows what each run gave, and opens a console on what it left. */
export function Played(props: SqlReplayProps & { beforeRun: boolean; byHand: boolean }) {
  const { plan, scenario, code, place, edits, queries, runsChecks, beforeRun, byHand } = props;
  const t = useTranslations("exercise.replay");
  const [{ moves, next, checks }] = useState(() => {
    const all = sqlMoves(plan, scenario, edits?.code ?? code, place);
    const last = all.findLastIndex(({ isAnswer }) => isAnswer);
    return {
      moves: beforeRun && last >= 0 ? all.slice(0, last) : all,
      next: byHand ? all[last] : undefined,
      checks: props.checks,
    };
  });
  const [state, setState] = useState<{ sandbox: Sandbox; shown: Shown[]; error?: unknown } | null>(null);

  useEffect(() => {
    const sandbox = browserLab().sandbox(sandboxOptions(plan));
    const asked = runsChecks && checks ? [{ sql: checks, isAnswer: true }] : [];
    let isOpen = true;
    play(sandbox, [...moves, ...asked], next).then(
      (shown) => isOpen && setState({ sandbox, shown }),
      (error: unknown) => isOpen && setState({ sandbox, shown: [], error }),
    );
    return () => {
      isOpen = false;
      void sandbox.close();
    };
  }, [plan, moves, next, checks, runsChecks]);

  if (!state) {
    return (
      <LabProgress>
        <p className="text-muted text-sm">{t("playing")}</p>
      </LabProgress>
    );
  }
  return (
    <>
      {state.error !== undefined && <LabFailureNotice error={state.error} />}
      {state.shown.map(({ move, ...outcome }, index) =>
        "turns" in outcome ? (
          <OverlapReplay
            key={index}
            plan={plan}
            earlier={moves.slice(0, moves.indexOf(move))}
            move={move}
            {...outcome}
          />
        ) : (
          <div key={index} className="space-y-1.5">
            <p className="font-medium text-muted text-xs">
              {move.sql === checks ? t("afterwards") : t(move.crash ? "crashedRun" : "run", { number: index + 1 })}
            </p>
            <ScriptOutput result={outcome.result} script={move.sql} />
          </div>
        ),
      )}
      {!props.watchOnly && (
        <>
          <p className="text-muted text-xs">{t("yours")}</p>
          <div className="overflow-hidden rounded-card border">
            <SqlConsole
              sandbox={state.sandbox}
              sql={next ? code : checks}
              edits={next ? edits : queries}
              toScript={(script) => (next?.day ? fillTemplate(script, next.day) : script)}
              maxLines={14}
            />
          </div>
        </>
      )}
    </>
  );
}
