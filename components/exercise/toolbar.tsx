import { CheckCheck, Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef } from "react";
import { StopButton } from "@/components/sandbox/stop-button";
import { Button } from "@/components/ui/button";

interface ToolbarProps {
  label: string;
  checking: boolean;
  onCheck: () => void;
  /** Each is absent when there is nothing for it to do. */
  onStop?: () => void;
  onStartOver?: () => void;
  /** The ways to try the answer without having it graded. */
  children: ReactNode;
}

export function Toolbar({ label, checking, onCheck, onStop, onStartOver, children }: ToolbarProps) {
  const t = useTranslations();
  const checkButton = useRef<HTMLButtonElement>(null);

  return (
    <div className="lab-toolbar">
      <Button
        ref={checkButton}
        variant="primary"
        size="sm"
        className="px-3.5"
        aria-disabled={checking}
        onClick={onCheck}
      >
        <CheckCheck />
        {label}
      </Button>
      {children}
      <div className="ml-auto flex gap-2">
        {onStop ? (
          <StopButton starter={checkButton} onStop={onStop} />
        ) : (
          <Button variant="ghost" size="sm" aria-disabled={!onStartOver} onClick={onStartOver}>
            <Undo2 className="max-sm:hidden" />
            {t("exercise.startOver")}
          </Button>
        )}
      </div>
    </div>
  );
}
