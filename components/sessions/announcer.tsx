import { useTranslations } from "next-intl";
import type { SessionsState } from "./sessions-store";
import { type Happening, sessionOf } from "./timeline-entries";
import { useWaitWords } from "./use-wait-words";

/** Of a longer run, only the end is read out. The timeline has the rest. */
const MOST_SENTENCES = 6;
const MOST_CELLS = 4;

/** Tells a screen reader what the last press led to, and what a time limit did. An error's text is an alert of its own. */
export function Announcer({ state }: { state: SessionsState }) {
  const t = useTranslations();
  const waitWords = useWaitWords();

  function describe(happening: Happening): string {
    const session = sessionOf(happening);
    if (happening.kind === "waiting") return waitWords("now", session, happening.wait);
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

  const sentences = state.news.slice(-MOST_SENTENCES).map(describe);
  return (
    <div role="status" className="sr-only">
      {/* A new element, so that the same words are read again. */}
      <p key={state.revision}>{state.wasReset ? t("sandbox.wasReset") : sentences.join(" ")}</p>
    </div>
  );
}
