import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { LabError } from "@/lib/lab/lab";

/** Why a call to the lab got no answer, and what became of the data. */
export function LabFailureNotice({ error, onRetry }: { error: unknown; onRetry?: () => void }) {
  const t = useTranslations();
  const failure = error instanceof LabError ? error.reason : "crashed";
  const reason = "WebAssembly" in globalThis ? failure : "no-wasm";
  const retry = onRetry && (reason === "download" || reason === "crashed") && (
    <Button size="sm" onClick={onRetry}>
      {t("common.retry")}
    </Button>
  );
  const reload = reason === "outdated" && (
    <Button size="sm" onClick={() => location.reload()}>
      {t("sandbox.failure.outdated.action")}
    </Button>
  );
  return (
    <Notice
      tone={reason === "stopped" ? "warning" : "danger"}
      title={t(`sandbox.failure.${reason}.title`)}
      action={retry || reload}
    >
      {t(`sandbox.failure.${reason}.text`)}
      {!["stopped", "time-limit", "outdated", "no-wasm"].includes(reason) && error instanceof Error && (
        <details open={reason === "refused"} className="mt-1 text-xs">
          <summary className="py-1 text-muted">{t("sandbox.failure.details")}</summary>
          <p lang="en" className="font-mono">
            {error.message}
          </p>
        </details>
      )}
    </Notice>
  );
}
