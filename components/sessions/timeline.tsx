import { useTranslations } from "next-intl";
import { type CSSProperties, type ReactNode, useMemo, useState } from "react";
import { CELL_BUDGET } from "@/components/sandbox/result-table";
import { Button } from "@/components/ui/button";
import { keepFocus } from "@/components/ui/keep-focus";
import { CONSOLES, type PlannedStep } from "@/lib/sql/session-plan";
import type { SessionStep } from "@/lib/sql/steps";
import { EntryOutcome } from "./entry-outcome";
import { SessionName } from "./session-name";
import { StepCode } from "./step-code";
import { entriesOf, type Happening } from "./timeline-entries";

const ENTRIES_AT_ONCE = 100;

interface TimelineProps {
  names: readonly string[];
  log: readonly Happening[];
  /** Where the script has a statement, unless it was typed. */
  placeOf: (step: SessionStep) => Pick<PlannedStep, "number" | "note"> | undefined;
  /** The script's statements that have not been sent. */
  ahead?: readonly PlannedStep[];
  /** The text that a step came from, if its error should name a line. */
  scriptOf?: (step: SessionStep) => string | undefined;
}

/** Time runs down the page. Each session has a column where there is room, and a label and an indent where not. */
export function SessionsTimeline({ names, log, placeOf, ahead = [], scriptOf }: TimelineProps) {
  const t = useTranslations();
  const [limit, setLimit] = useState(ENTRIES_AT_ONCE);
  const all = useMemo(() => entriesOf(log), [log]);
  const entries = all.slice(-limit);
  const tables = entries.filter(({ happening }) => happening.kind === "done" && happening.reply.results[0]?.columns);
  const style: CSSProperties & Record<"--columns", number> = { "--columns": names.length };

  return (
    <div onClickCapture={keepFocus} className="flex flex-1 flex-col">
      {all.length > limit && (
        <Button size="sm" className="m-2 self-start" onClick={() => setLimit(limit + ENTRIES_AT_ONCE)}>
          {t("sandbox.earlier", { count: all.length - limit })}
        </Button>
      )}
      <ol aria-label={t("sessions.steps")} className="timeline" data-columns={hasColumns(names)} style={style}>
        {entries.map((entry) => {
          const step = "step" in entry.happening ? entry.happening.step : undefined;
          return (
            <Item key={entry.key} names={names} session={entry.session} kind={entry.happening.kind} place={entry.key}>
              {step && <StepCode sql={step.sql} place={placeOf(step)} continues={entry.continues} />}
              <EntryOutcome
                entry={entry}
                names={names}
                cells={CELL_BUDGET / tables.length}
                script={step && scriptOf?.(step)}
              />
            </Item>
          );
        })}
        {ahead.slice(0, ENTRIES_AT_ONCE).map((step, index) => (
          <Item key={`ahead-${step.number}`} names={names} session={step.session} kind={index ? "ahead" : "next"}>
            <StepCode sql={step.sql} place={step} plain={index > 0} />
            <span className="sr-only">{t("sessions.notSent")}</span>
          </Item>
        ))}
      </ol>
    </div>
  );
}

export const hasColumns = (names: readonly string[]): boolean =>
  names.length >= CONSOLES.least && names.length <= CONSOLES.most;

interface ItemProps {
  names: readonly string[];
  session: string;
  kind: Happening["kind"] | "next" | "ahead";
  /** Its place in the log. */
  place?: number;
  children: ReactNode;
}

function Item({ names, session, kind, place, children }: ItemProps) {
  const column = names.indexOf(session) % CONSOLES.most;
  const style: CSSProperties & Record<"--column", number> = { "--column": column };
  return (
    <li
      data-place={place}
      data-kind={kind}
      data-hue={column}
      aria-current={kind === "next" ? "step" : undefined}
      style={style}
    >
      <SessionName name={session} names={names} />
      <div className="timeline-card">{children}</div>
    </li>
  );
}
