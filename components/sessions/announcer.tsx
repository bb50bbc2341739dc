import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SessionsState } from "./sessions-store";
import { type Happening, sessionOf } from "./timeline-entries";
import { WaitSentence } from "./wait-sentence";

/** Of a longer run, only the end is read out. The timeline has the rest. */
const MOST_SENTENCES = 6;
const MOST_CELLS = 4;

/** Tells a screen reader what the last press led to, and what a time limit did. An error's text is an alert of its own. */
export function Announcer({ state }: { state: SessionsState }) {
  const t = useTranslations();

  function describe(happening: Happening): ReactNode {
    const session = sessionOf(happening);
    if (happening.kind === "waiting") {
      return <WaitSentence when="now" session={session} wait={happening.wait} names={[]} />;
    }
    if (happening.kind !== "done") return `${session}: ${t(`sessions.entry.${happening.kind}`)}`;
    const { error, results } = happening.reply;
    const { tag = "", columns, rows = [], rowCount = 0 } = results.at(-1) ?? {};
    let outcome = error ? t("sandbox.error.title", { code: error.code }) : tag;
    if (columns) {
      const cells = columns.map(({ name }, index) => `${name} ${(rows[0]?.[index] ?? "NULL").slice(0, 100)}`);
      const isBrief = rowCount === 1 && cells.length <= MOST_CELLS;
      outcome = isBrief ? cells.join(", ") : t("sandbox.rows", { count: rowCount });
    }
    return t(happening.waited ? "sessions.news.afterWait" : "sessions.news.done", { session, outcome });
  }

  const sentences = state.news.slice(-MOST_SENTENCES).map((each, index) => <span key={index}>{describe(each)} </span>);
  return (
    <div role="status" className="sr-only">
      {/* A new element, so that the same words are read again. */}
      <p key={state.revision}>{state.wasReset ? t("sandbox.wasReset") : sentences}</p>
    </div>
  );
}
