import { ListVideo } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { CodeEditor } from "@/components/editor/code-editor";
import type { Edits } from "@/components/editor/use-draft";
import type { Replayed } from "@/components/exercise/feedback/open-in-lab";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/field";
import type { SqlSetting } from "@/lib/grading/kinds/sql/plan";
import type { Place } from "@/lib/grading/report";
import type { Scenario } from "@/lib/grading/scenarios/playbook";
import { ReplayDialog } from "../../feedback/replay-dialog";
import { Played } from "./played";

export interface SqlReplayProps {
  plan: SqlSetting;
  scenario: Scenario;
  code: string;
  place?: Place;
  /** The grader's queries. With `runsChecks`, their results follow those of the code. */
  checks: string;
  runsChecks?: boolean;
  /** Leaves out the console. */
  watchOnly?: boolean;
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

export function SqlDialog(replay: SqlDialogProps) {
  const [queries, setQueries] = useState<string>();
  return (
    <ReplayDialog {...replay}>
      <SqlReplay {...replay} queries={{ code: queries ?? replay.checks, onChange: setQueries }} />
    </ReplayDialog>
  );
}
