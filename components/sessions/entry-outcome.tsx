import { Ban, Hourglass, ListEnd, Unplug } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useMemo } from "react";
import { ScriptOutput } from "@/components/sandbox/script-output";
import type { ScriptResult } from "@/lib/sql/results";
import type { StepEvent } from "@/lib/sql/steps";
import type { TimelineEntry } from "./timeline-entries";
import { WaitSentence } from "./wait-sentence";

const ICONS = { waiting: Hourglass, queued: ListEnd, dropped: Ban, closed: Unplug, refused: Ban, empty: Ban };

interface Shown {
  /** A table's share of the cells that are drawn at once. */
  cells: number;
  script: string | undefined;
}

export function EntryOutcome({
  entry,
  names,
  ...shown
}: { entry: TimelineEntry; names: readonly string[] } & Shown): ReactNode {
  const t = useTranslations("sessions.entry");
  const { happening, session, isLast } = entry;
  if (happening.kind === "done") return <ReplyView event={happening} {...shown} />;
  const Icon = ICONS[happening.kind];
  return (
    <p className="step-outcome flex gap-1.5 text-xs leading-5">
      <Icon className="mt-0.75 size-3.5" />
      <span className="wrap-anywhere min-w-0">
        {happening.kind === "waiting" && !isLast ? (
          <WaitSentence when="before" session={session} wait={happening.wait} names={names} />
        ) : (
          t(happening.kind)
        )}
      </span>
    </p>
  );
}

function ReplyView({ event, cells, script }: { event: Extract<StepEvent, { kind: "done" }> } & Shown) {
  const result = useMemo((): ScriptResult => {
    const { step, reply, milliseconds } = event;
    const { results, error, notices, commits, transaction } = reply;
    const shared = { from: step.from, to: step.to, notices };
    if (error) return { statements: [], error: { ...error, ...shared }, transaction };
    return { statements: results.map((each) => ({ ...each, ...shared, commits, milliseconds })), error, transaction };
  }, [event]);
  return (
    <div className="step-outcome">
      <ScriptOutput result={result} script={script} cells={cells} />
    </div>
  );
}
