import { CheckCheck, Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { StopButton } from "@/components/sandbox/stop-button";
import { Button } from "@/components/ui/button";
import type { ExerciseWord } from "./kind-view";

/** The server draws the toolbar from the plan alone, so nothing else may decide what it holds at first. */
interface ToolbarProps {
  check: ExerciseWord;
  checking?: boolean;
  onCheck?: () => void;
  /** Each is absent when there is nothing for it to do. */
  onStop?: () => void;
  onStartOver?: () => void;
  children?: ReactNode;
}

export function Toolbar({ check, checking, onCheck, onStop, onStartOver, children }: ToolbarProps) {
  const t = useTranslations("exercise");
  return (
    <div className="lab-toolbar">
      <Button variant="primary" size="sm" className="px-3.5" aria-disabled={checking} onClick={onCheck}>
        <CheckCheck />
        {t(check)}
      </Button>
      {children}
      {/* Stop lies over the other button, so that it cannot make the row wrap anew. A phone shows their icons alone. */}
      <div className="ml-auto grid justify-items-end *:col-start-1 *:row-start-1 max-sm:*:px-2 max-sm:[&_span]:sr-only">
        <Button
          variant="ghost"
          size="sm"
          className={onStop && "invisible"}
          aria-disabled={!onStartOver}
          onClick={onStartOver}
        >
          <Undo2 />
          <span>{t("startOver")}</span>
        </Button>
        {onStop && <StopButton onStop={onStop} />}
      </div>
    </div>
  );
}
