import { Eye, EyeOff, Lightbulb, Lock } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { LocalTime } from "@/components/ui/local-time";
import { reveal } from "@/components/ui/use-reveal";
import type { Text } from "@/lib/grading/definition/text";
import { Words } from "./words";
import type { LearnerRecord } from "./work/use-record";

interface Props {
  hints: Text[];
  hasSolution: boolean;
  record: LearnerRecord;
  askStaff: { button: ReactNode; panel: ReactNode } | null;
  standing: ReactNode;
}

/** Hints one at a time, and then the solution. One button does both, so the keyboard's focus stays on it. */
export function Help({ hints, hasSolution, record, askStaff, standing }: Props) {
  const t = useTranslations();
  const [asking, setAsking] = useState(false);
  const { hintsSeen, solution, solutionSeen } = record;
  const passed = hasSolution && record.passed;
  const closedUntil = hasSolution ? record.closedUntil() : null;
  // Hints from an earlier visit wait for a press, since they would push the lesson down as the exercise loads.
  const [folded, setFolded] = useState(hintsSeen > 0);
  const footer = useRef<HTMLDivElement>(null);
  const wanted = useRef(false);

  // A solution that was asked for is brought into view, or else why it is missing. A pass leaves the verdict there.
  useEffect(() => {
    if (!solution && !record.error) return;
    const shown =
      wanted.current && footer.current?.parentElement?.querySelector(solution ? "[data-solution]" : "[data-notices]");
    if (shown instanceof HTMLElement) reveal(shown);
    wanted.current = false;
  }, [solution, record.error]);

  function showSolution() {
    wanted.current = true;
    void record.showSolution();
  }

  function nextOffer() {
    if (solution) return { Icon: EyeOff, label: t("exercise.hideSolution"), act: record.hideSolution };
    if (!passed && folded) return { Icon: Lightbulb, label: t("exercise.hintsAgain"), act: () => setFolded(false) };
    if (!passed && hintsSeen < hints.length) {
      const label = t("exercise.hint", { number: hintsSeen + 1, count: hints.length });
      return { Icon: Lightbulb, label, act: record.nextHint };
    }
    if (!hasSolution) return { Icon: EyeOff, label: t("exercise.hideHints"), act: () => setFolded(true) };
    const act = (passed && record.counts) || solutionSeen ? showSolution : () => setAsking(true);
    // The due date may pass while the page is open.
    const actIfOpen = () => record.closedUntil() ?? act();
    if (closedUntil) return { Icon: Lock, label: t("exercise.closed.button"), act: actIfOpen, isClosed: true };
    return { Icon: Eye, label: t("exercise.showSolution"), act };
  }
  const next = nextOffer();

  function confirm() {
    setAsking(false);
    showSolution();
  }

  return (
    <div ref={footer} className="exercise-footer order-2">
      <div aria-live="polite">
        {hintsSeen > 0 && (!folded || solution) && (
          <ol
            aria-label={t("exercise.hints")}
            className="list-decimal space-y-1.5 py-2 pr-2 pl-7 text-sm marker:text-muted"
          >
            {hints.slice(0, hintsSeen).map((hint) => (
              <li key={JSON.stringify(hint)}>
                <Words text={hint} />
              </li>
            ))}
          </ol>
        )}
      </div>
      {closedUntil && hasSolution && (
        <p className="px-2.5 py-1.5 text-muted text-xs">
          {t.rich("exercise.closed.until", { time: () => <LocalTime at={closedUntil} /> })}
        </p>
      )}
      <div className="flex h-8 touch:h-11 items-center gap-2">
        {(hasSolution || hints.length > 0) && (
          <Button variant="ghost" size="sm" aria-disabled={next.isClosed} onClick={() => next.act()}>
            <next.Icon />
            {next.label}
          </Button>
        )}
        {askStaff?.button}
        {standing}
      </div>
      {askStaff?.panel}
      <Dialog open={asking} onClose={() => setAsking(false)} title={t("exercise.askSolution.title")}>
        <p className="text-sm">{t("exercise.askSolution.text")}</p>
        {record.costsPoints && <p className="mt-2 font-medium text-danger text-sm">{t("exercise.closed.costs")}</p>}
        <div className="mt-4 flex flex-wrap justify-end gap-2">
          <Button onClick={() => setAsking(false)}>{t("exercise.askSolution.no")}</Button>
          <Button variant="primary" onClick={confirm}>
            {t("exercise.askSolution.yes")}
          </Button>
        </div>
      </Dialog>
    </div>
  );
}
