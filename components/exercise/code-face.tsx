import { useTranslations } from "next-intl";
import { CodeStandIn } from "@/components/editor/code-stand-in";
import { EDITOR_LINES } from "./editor-lines";
import { IdleNote } from "./feedback/idle-note";
import type { Face } from "./kind-view";

/** For a kind whose answer is code that goes through scenarios. */
export const codeFace: Face<{ starter: string; scenarios: unknown[] }> = {
  words: { heading: "exercise", check: "check", passedAfter: "afterSolution" },
  StandIn: ({ plan }) => <CodeStandIn value={plan.starter} {...EDITOR_LINES} />,
  Idle({ plan, passed }) {
    const t = useTranslations("exercise");
    return (
      <IdleNote instead={passed ? t("idlePassed") : undefined}>{t("idle", { count: plan.scenarios.length })}</IdleNote>
    );
  },
};
