import { ListVideo } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { CodeEditor } from "@/components/editor/code-editor";
import type { Edits } from "@/components/editor/use-draft";
import type { Replayed } from "@/components/exercise/feedback/open-in-lab";
import { Story } from "@/components/exercise/feedback/verdict-view";
import { LabFailureNotice } from "@/components/sandbox/lab-failure-notice";
import { LabProgress } from "@/components/sandbox/lab-progress";
import { ScriptOutput } from "@/components/sandbox/script-output";
import { SqlConsole } from "@/components/sandbox/sql-console";
import { MAX_ROWS } from "@/components/sandbox/use-sql-session";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Checkbox } from "@/components/ui/field";
import { useBackCloses } from "@/components/ui/use-back-closes";
import { parseInstant } from "@/lib/airflow/time";
import { holdAt } from "@/lib/grading/kinds/sql/overlap";
import { type SqlSetting, sandboxOptions } from "@/lib/grading/kinds/sql/plan";
import { type SqlMove, sqlMoves } from "@/lib/grading/kinds/sql/replay";
import type { OverlapPoint, Place } from "@/lib/grading/report";
import type { Scenario } from "@/lib/grading/scenarios/playbook";
import { fillTemplate } from "@/lib/grading/template";
import { browserLab } from "@/lib/lab/browser-lab";
import type { Sandbox } from "@/lib/lab/lab";
import type { OverlapTurn } from "@/lib/sql/overlap";
import type { ScriptResult } from "@/lib/sql/results";
import { OverlapReplay } from "./overlap-replay";

interface SqlReplayProps {
  plan: SqlSetting;
  scenario: Scenario;
  code: string;
  place?: Place;
  /** The grader's queries. With `runsChecks`, their results follow those of the code. */
  checks: string;
  runsChecks?: boolean;
  /** Whether the learner may have it stop before the last run. */
  canPause?: boolean;
  /** The answer as it is being edited. Without it, the code cannot be changed. */
  edits?: Edits;
  /** What the learner has made of the grader's queries. */
  queries?: Edits;
}

/** A scenario played in a sandbox that the learner then has to themselves. */
export function SqlReplay(props: SqlReplayProps) {
  const { checks, canPause, edits } = props;
  const t = useTranslations("exercise");
  const [beforeRun, setBeforeRun] = useState(false);
  const [round, setRound] = useState(0);
  const replay = () => setRound(round + 1);
  // A query has no checks to offer, so the console holds the answer, as it does for a run that is made by hand.
  const byHand = beforeRun || !checks;
  return (
    <div className="min-w-0 space-y-3">
      {edits && !byHand && (
        <div className="overflow-hidden rounded-card border">
          <CodeEditor
            language="sql"
            label={t("yourAnswer")}
            value={edits.code}
            onChange={edits.onChange}
            onRun={replay}
            maxLines={10}
          />
        </div>
      )}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2 empty:hidden">
        {edits && (
          <Button size="sm" onClick={replay}>
            <ListVideo />
            {t("replay.again")}
          </Button>
        )}
        {canPause && (
          <Checkbox
            label={t("replay.beforeRun")}
            checked={beforeRun}
            onChange={({ target }) => setBeforeRun(target.checked)}
          />
        )}
      </div>
      <Played key={`${round} ${beforeRun}`} {...props} beforeRun={beforeRun} byHand={byHand} />
    </div>
  );
}

type SqlDialogProps = Omit<Replayed, "edits"> & Omit<SqlReplayProps, "queries">;

export function SqlDialog({ open, onClose, title, story, ...replay }: SqlDialogProps) {
  const [queries, setQueries] = useState<string>();
  useBackCloses(open, onClose);
  return (
    <Dialog wide open={open} onClose={onClose} title={title}>
      <div className="space-y-3 text-sm">
        {story && <Story story={story} />}
        <SqlReplay {...replay} queries={{ code: queries ?? replay.checks, onChange: setQueries }} />
      </div>
    </Dialog>
  );
}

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

function Played(props: SqlReplayProps & { beforeRun: boolean; byHand: boolean }) {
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
  );
}
