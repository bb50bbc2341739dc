import type { FC } from "react";
import type { CodeLanguage } from "@/lib/grading/bundle";
import { VerdictView } from "./feedback/verdict-view";
import type { AttemptProps, KindView } from "./kind-view";

/** How attempts are shown for a kind whose answer is code. A verdict that fails one offers to replay it. */
export function codeAttempts<OwnPlan extends { starter: string }>(
  language: CodeLanguage,
  Replay: FC<AttemptProps<OwnPlan>>,
): Pick<KindView<OwnPlan>, "stored" | "Feedback" | "Replay"> {
  return {
    stored: { language, starter: (plan) => plan.starter },
    Feedback: (props) => (
      <>
        <VerdictView verdict={props.verdict} />
        {!props.verdict.passed && (
          <div className="empty:hidden">
            <Replay {...props} />
          </div>
        )}
      </>
    ),
    Replay,
  };
}
