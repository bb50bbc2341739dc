import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { Fragment } from "react";
import { useWords } from "@/components/i18n/use-words";
import { Sentence } from "@/components/ui/sentence";
import { gapBefore, headingOf, noteOn, RUNS } from "@/lib/grading/interleaving-columns";
import type { Interleaving, ReportedTurn } from "@/lib/grading/report";

const TONES: Record<ReportedTurn["event"], string> = {
  done: "",
  failed: "bg-danger-soft",
  waiting: "bg-warning-soft",
  looping: "bg-warning-soft",
  held: "bg-accent-soft",
};

/** Two runs side by side. Time goes down the page, so each row has one statement. */
export function InterleavingView({ interleaving }: { interleaving: Interleaving }) {
  const t = useTranslations("exercise.interleaving");
  const words = useWords();
  return (
    <div className="overflow-hidden rounded-control border">
      <table aria-label={t("label")} className="w-full table-fixed text-left text-xs leading-5">
        <thead className="border-b bg-sunken text-ink">
          <tr>
            {RUNS.map((run) => (
              <th key={run} scope="col" className="px-2.5 py-1.5 font-medium first:border-r">
                {words(headingOf(run))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {interleaving.turns.map((turn, index) => {
            const gap = gapBefore(interleaving, index);
            return (
              <Fragment key={index}>
                {gap && (
                  <tr>
                    <td colSpan={2} className="border-y py-1.5 text-center text-muted">
                      {words(gap)}
                    </td>
                  </tr>
                )}
                <tr>
                  {RUNS.map((run) => (
                    <td key={run} className={clsx("px-2.5 py-1 first:border-r", run === turn.run && TONES[turn.event])}>
                      {run === turn.run && <Statement turn={turn} />}
                    </td>
                  ))}
                </tr>
              </Fragment>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

function Statement({ turn }: { turn: ReportedTurn }) {
  const words = useWords();
  const note = noteOn(turn);
  return (
    <>
      <code className="wrap-anywhere line-clamp-3 font-mono text-ink">
        {turn.task && <span className="text-muted">{turn.task}: </span>}
        {turn.sql}
      </code>
      {note && (
        <p className={turn.event === "done" ? "command-tag w-fit" : "wrap-anywhere font-medium text-ink"}>
          <Sentence text={words(note)} />
        </p>
      )}
    </>
  );
}
