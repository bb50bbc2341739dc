import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";
import { CloseButton } from "@/components/ui/close-button";
import { Notice } from "@/components/ui/notice";
import { ProgressBar } from "@/components/ui/progress-bar";
import { useStudio } from "../draft/use-studio";
import { RefusedNotice } from "../refusal-words";
import type { Check } from "./use-check";

/** A check's progress, and then its result for as long as that holds. */
export function CheckStrip({ check: { state, stop } }: { check: Check }) {
  const t = useTranslations("studio.check");
  const { draft } = useStudio();
  const close = <CloseButton onClick={stop} />;
  if (state.kind === "refused") return <RefusedNotice refused={state.refused} action={close} className="m-2" />;
  if (state.kind === "running") {
    const { done, total, what } = state;
    return (
      <div className="flex items-center gap-4 border-b px-4 py-2">
        <div className="min-w-0 flex-1 space-y-1.5">
          <p className="truncate text-muted text-sm">
            {what ? t("running", { number: done + 1, total, what }) : t(done ? "recording" : "reading")}
          </p>
          <ProgressBar label={t("progress")} value={done} max={total} />
        </div>
        <Button size="sm" onClick={stop}>
          {t("stop")}
        </Button>
      </div>
    );
  }
  if (state.kind === "idle" || state.key !== draft.key) return null;
  const { problems, updates } = state;
  return (
    <Notice
      tone={problems.length > 0 ? "danger" : "success"}
      title={t("found", { count: problems.length })}
      action={close}
      className="m-2 py-1.5!"
    >
      {updates.length > 0 && (
        <details>
          <summary>{t("recorded")}</summary>
          <pre lang="en" className="wrap-anywhere mt-1 max-h-40 overflow-y-auto whitespace-pre-wrap font-mono text-xs">
            {updates.join("\n")}
          </pre>
        </details>
      )}
    </Notice>
  );
}
