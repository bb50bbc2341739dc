import { useTranslations } from "next-intl";
import { GivenText } from "@/components/exercise/kinds/quiz/given-text";
import { Sign } from "@/components/exercise/kinds/quiz/sign";
import { Words } from "@/components/exercise/words";
import { Badge } from "@/components/ui/badge";
import { SectionCard } from "@/components/ui/section-card";
import type { QuestionFigures } from "@/lib/classes/quiz-answers";
import { ShareBar } from "./share-bar";

/** A card for each question. A bar shows first answers, since nearly everyone gets to the right one in the end. */
export function QuizReport({ questions }: { questions: QuestionFigures[] }) {
  const t = useTranslations("classes.exercises");
  return questions.map(({ name, ask, students, rightAtFirst, answers, others }, place) => (
    <SectionCard key={name} title={t("quiz.question", { number: place + 1 })}>
      <div className="wrap-anywhere text-sm">
        <p className="whitespace-pre-line font-medium text-ink">
          <Words text={ask} />
        </p>
        <p className="mt-1 text-muted">
          {students > 0 ? t("quiz.rightAtFirst", { right: rightAtFirst, students }) : t("noAttempts")}
        </p>
      </div>
      <ul className="space-y-4 text-sm">
        {answers.map(({ id, texts, isTyped, isRight, isFormer, atFirst, ever }) => (
          <li key={id} className="space-y-1.5">
            <div className="wrap-anywhere flex gap-2 text-ink">
              <Sign isRight={isRight} />
              <div className="min-w-0">
                <GivenText texts={texts} isTyped={isTyped} /> {isFormer && <Badge>{t("quiz.former")}</Badge>}
              </div>
            </div>
            <ShareBar share={atFirst / (students || 1)} className={isRight ? "bg-success" : "bg-twice"} />
            <p className="text-muted text-xs">{t("quiz.chosen", { atFirst, ever })}</p>
          </li>
        ))}
      </ul>
      {others > 0 && <p className="text-muted text-xs">{t("quiz.others", { count: others })}</p>}
    </SectionCard>
  ));
}
