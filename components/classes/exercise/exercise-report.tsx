import { useFormatter, useTranslations } from "next-intl";
import { SectionCard } from "@/components/ui/section-card";
import type { ExerciseFigures, Trouble } from "@/lib/classes/exercise-figures";
import type { QuestionFigures } from "@/lib/classes/quiz-answers";
import type { ExerciseBundle } from "@/lib/grading/bundle";
import { graderOf, planOf } from "@/lib/grading/kinds/graders";
import { playbookOf } from "@/lib/grading/kinds/playbooks";
import { AttemptsChart } from "./attempts-chart";
import { OutcomeBar, OutcomeKey } from "./outcome-bar";
import { QuizReport } from "./quiz-report";
import { TroubleChart } from "./trouble-chart";

interface Props {
  bundle: ExerciseBundle;
  figures: ExerciseFigures;
  scenarios: Trouble[];
  mistakes: Trouble[];
  /** Only for a quiz. */
  questions: QuestionFigures[] | undefined;
}

export function ExerciseReport({ bundle, figures, scenarios, mistakes, questions }: Props) {
  const t = useTranslations("classes.exercises");
  const format = useFormatter();
  const playbook = playbookOf(planOf(bundle));
  const titles = new Map(playbook?.scenarios.map(({ id, title }) => [id, title]));
  const explanations = graderOf(bundle).explanations(bundle.definition);
  return (
    <div className="grid gap-5 md:grid-cols-2">
      <SectionCard title={t("passRate")}>
        <div className="flex items-center gap-4">
          <p className="font-semibold text-3xl text-ink tabular-nums">
            {format.number(figures.passRate, { style: "percent" })}
          </p>
          <OutcomeBar figures={figures} />
        </div>
        <OutcomeKey figures={figures} />
      </SectionCard>
      <SectionCard title={t("attempts")}>
        <AttemptsChart figures={figures} />
      </SectionCard>
      {playbook && (
        <SectionCard title={t("scenarios")}>
          <TroubleChart troubles={scenarios} texts={titles} among={figures.attempted} empty={t("noScenarios")} />
        </SectionCard>
      )}
      {questions ? (
        <QuizReport questions={questions} />
      ) : (
        bundle.definition.kind !== "project" && (
          <SectionCard title={t("mistakes")}>
            <TroubleChart troubles={mistakes} texts={explanations} among={figures.attempted} empty={t("noMistakes")} />
          </SectionCard>
        )
      )}
    </div>
  );
}
