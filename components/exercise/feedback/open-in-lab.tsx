import { FlaskConical } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { useState } from "react";
import { DagLabDialog } from "@/components/dag/dag-lab-dialog";
import type { Edits } from "@/components/editor/use-draft";
import { dagLabProps, labScenario } from "@/components/exercise/kinds/dag/lab-props";
import { SqlReplay } from "@/components/exercise/kinds/sql/replay";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useBackCloses } from "@/components/ui/use-back-closes";
import { type DagPlan, isDagPlan, isPrediction, type Plan, type Scenario, scenariosOf } from "@/lib/grading/plan";
import { checkScript } from "@/lib/grading/replay";
import type { Verdict } from "@/lib/grading/verdict";
import { inLanguage } from "@/lib/i18n/languages";
import { Story } from "./verdict-view";

/** Told of each edit that is made in a lab, with the text that it changed. */
export type OnLabEdit = (code: string, before: string) => void;

interface OpenInLabProps {
  plan: Plan;
  code: string;
  verdict: Verdict;
  /** Only for the attempt's own author. Without it, edits last as long as the page and are kept nowhere. */
  onEdit?: OnLabEdit;
}

/** Opens an attempt in the lab: at the place where it went wrong or, if it passed, at the end of the first scenario. */
export function OpenInLab({ plan, code, verdict, onEdit }: OpenInLabProps) {
  const t = useTranslations("exercise");
  const locale = useLocale();
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  useBackCloses(open && !isDagPlan(plan), close);
  const [edited, setEdited] = useState<{ from: string; code: string } | null>(null);
  const [queries, setQueries] = useState<string>();
  const scenarios = scenariosOf(plan);
  const failed = isPrediction(plan) ? undefined : scenarios.find(({ id }) => id === verdict.scenario?.id);
  const scenario = failed ?? scenarios[0];
  if (!scenario || (!verdict.passed && !verdict.scenario)) return null;

  const place = failed && verdict.scenario?.place;
  const source = isPrediction(plan) ? plan.starter : code;
  const title = scenario.title ? inLanguage(scenario.title, locale) : t("prediction");
  const edits: Edits = {
    code: edited?.from === source ? edited.code : source,
    onChange(next) {
      setEdited({ from: source, code: next });
      // A prediction's code is the question, not the answer.
      if (!isPrediction(plan)) onEdit?.(next, edits.code);
    },
  };

  function dagLab(plan: DagPlan, scenario: Scenario) {
    const played = labScenario(plan, scenario, source, place);
    return (
      <DagLabDialog
        {...dagLabProps(plan, source)}
        {...played}
        title={title}
        onClose={close}
        scenario={played}
        edits={edits}
      />
    );
  }

  return (
    <>
      <Button size="sm" onClick={() => setOpen(true)}>
        <FlaskConical />
        {t(failed ? "openScenario" : "openInLab")}
      </Button>
      {isDagPlan(plan) ? (
        open && dagLab(plan, scenario)
      ) : (
        <Dialog wide open={open} onClose={close} title={title}>
          <div className="space-y-3 text-sm">
            {failed && <Story story={verdict.story} />}
            <SqlReplay
              plan={plan}
              scenario={scenario}
              code={source}
              place={place}
              edits={isPrediction(plan) ? undefined : edits}
              queries={{ code: queries ?? checkScript(plan, scenario, place), onChange: setQueries }}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}
