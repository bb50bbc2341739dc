import { FlaskConical } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { useState } from "react";
import { DagLabDialog } from "@/components/dag/dag-lab-dialog";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { inWords } from "@/lib/grading/definition/text";
import { isDagPlan, isPrediction, type Plan, scenariosOf } from "@/lib/grading/plan";
import type { Verdict } from "@/lib/grading/verdict";
import { dagLabProps } from "./dag-lab-props";
import { SqlReplay } from "./sql-replay";
import { Story } from "./verdict-view";

/** Opens an attempt in the lab: at the place where it went wrong or, if it passed, at the end of the first scenario. */
export function OpenInLab({ plan, code, verdict }: { plan: Plan; code: string; verdict: Verdict }) {
  const t = useTranslations("exercise");
  const locale = useLocale();
  const [open, setOpen] = useState(false);
  const scenarios = scenariosOf(plan);
  const failed = isPrediction(plan) ? undefined : scenarios.find(({ id }) => id === verdict.scenario?.id);
  const scenario = failed ?? scenarios[0];
  if (!scenario || (!verdict.passed && !verdict.scenario)) return null;

  const place = failed && verdict.scenario?.place;
  const source = isPrediction(plan) ? plan.starter : code;
  const title = scenario.title ? inWords(scenario.title, locale) : t("prediction");
  return (
    <>
      <Button size="sm" onClick={() => setOpen(true)}>
        <FlaskConical />
        {t(failed ? "openScenario" : "openInLab")}
      </Button>
      {isDagPlan(plan) ? (
        open && (
          <DagLabDialog onClose={() => setOpen(false)} title={title} {...dagLabProps(plan, scenario, source, place)} />
        )
      ) : (
        <Dialog wide open={open} onClose={() => setOpen(false)} title={title}>
          <div className="space-y-3 text-sm">
            {failed && <Story story={verdict.story} />}
            <SqlReplay plan={plan} scenario={scenario} code={source} place={place} />
          </div>
        </Dialog>
      )}
    </>
  );
}
