import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { CodeEditor } from "@/components/editor/code-editor";
import { PredictionSummary } from "@/components/exercise/kinds/prediction/summary";
import { Button } from "@/components/ui/button";
import type { AttemptDetail } from "@/lib/classes/student-attempts";
import { codeLanguage } from "@/lib/grading/bundle";
import { isPrediction, type Plan } from "@/lib/grading/plan";
import { CodeChange } from "./code-change";

interface Props {
  attempt: AttemptDetail;
  plan: Plan | undefined;
  /** Stands at the end of the row above the code. */
  actions: ReactNode;
}

/** What the student sent: a prediction in words, or code with its change from the attempt before. */
export function AttemptCode({ attempt: { code, previous }, plan, actions }: Props) {
  const t = useTranslations("classes.student");
  const [view, setView] = useState<"code" | "change">(previous === null ? "code" : "change");
  const before = previous ?? plan?.starter;
  const choice = (name: typeof view, label: string) => (
    <Button
      size="sm"
      variant={view === name ? "secondary" : "ghost"}
      aria-pressed={view === name}
      onClick={() => setView(name)}
    >
      {label}
    </Button>
  );
  const heading = (children: ReactNode) => (
    <div className="flex flex-wrap items-center gap-1">
      {children}
      <div className="ml-auto flex flex-wrap items-center gap-2">{actions}</div>
    </div>
  );

  if (plan && isPrediction(plan)) {
    return (
      <>
        {heading(<p className="font-medium text-ink text-sm">{t("guess")}</p>)}
        <PredictionSummary plan={plan} code={code} label={t("guess")} />
      </>
    );
  }
  return (
    <>
      {heading(
        <>
          {choice("code", t("code"))}
          {before !== undefined && choice("change", t(previous === null ? "fromStarter" : "fromPrevious"))}
        </>,
      )}
      <div className="overflow-hidden rounded-control border">
        {view === "change" && before !== undefined ? (
          <CodeChange before={before} after={code} />
        ) : (
          <CodeEditor language={plan ? codeLanguage(plan.kind) : "sql"} label={t("code")} value={code} readOnly />
        )}
      </div>
    </>
  );
}
