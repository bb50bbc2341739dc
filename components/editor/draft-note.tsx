import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";
import { ignoreSecondClick } from "@/components/ui/single-press";
import type { Draft } from "./use-draft";

/** What has become of an editor's text, and the way back. `onAnswered` takes the focus from a button that goes away. */
export function DraftNote({ draft, onAnswered }: { draft: Draft; onAnswered: () => void }) {
  const t = useTranslations("common.editor");
  const { code, edit, replace, undo, unsaved, rival } = draft;
  if (!undo && !unsaved && rival === undefined) return null;

  const button = (label: string, answer: () => void) => (
    <Button
      size="sm"
      onClick={() => {
        answer();
        onAnswered();
      }}
    >
      {label}
    </Button>
  );
  const warning = unsaved ? t("unsaved") : rival !== undefined && t("rival");
  return (
    <div
      role="status"
      onClickCapture={ignoreSecondClick}
      className={clsx(
        "sticky bottom-0 z-10 flex flex-wrap items-center gap-x-2 gap-y-1 border-t px-3.5 py-1.5 text-xs",
        warning ? "bg-warning-soft text-warning" : "bg-accent-soft text-ink",
      )}
    >
      <p className="flex-auto">{warning || t("replaced")}</p>
      {undo && button(t("undo"), undo)}
      {rival !== undefined && button(t("keepMine"), () => edit(code))}
      {rival !== undefined && button(t("takeTheirs"), () => replace(rival))}
    </div>
  );
}
