import { useTranslations } from "next-intl";
import { useStateName } from "../state-badge";
import { type Span, WAITS } from "./spans";

const swatchClass = "dag-bar h-2.5 w-4 rounded-xs";

/** Each kind of bar that is drawn, in its own colour. */
export function Legend({ spans, pokes, locks }: { spans: readonly Span[]; pokes: boolean; locks: boolean }) {
  const t = useTranslations("dag.timeline.legend");
  const stateName = useStateName();
  const outcomes = [...new Set(spans.flatMap((span) => (span.kind === "slot" ? span.outcome : [])))];
  const waits = new Set(spans.flatMap((span) => (span.kind === "wait" ? span.wait : [])));
  return (
    <ul className="flex min-h-5.75 shrink-0 flex-wrap gap-x-3 border-t px-3 py-0.5 text-[0.6875rem] text-muted leading-4.5 *:flex *:items-center *:gap-1.5">
      {outcomes.map((outcome, index) => (
        <li key={outcome}>
          {index === 0 && t("slot")}
          <span data-task-state={outcome} className={swatchClass} />
          {stateName(outcome)}
        </li>
      ))}
      {WAITS.filter((wait) => waits.has(wait)).map((wait) => (
        <li key={`wait ${wait}`}>
          <span data-task-state={wait} data-wait={wait} className={swatchClass} />
          {t(wait)}
        </li>
      ))}
      {locks && (
        <li>
          <span className="dag-lock h-2.5 w-4 rounded-xs" />
          {t("lock")}
        </li>
      )}
      {pokes && (
        <li>
          <span className="size-1 rounded-full bg-ink" />
          {t("poke")}
        </li>
      )}
    </ul>
  );
}
