import { CornerDownRight } from "lucide-react";
import { useTranslations } from "next-intl";
import { preloaded } from "@/components/ui/preloaded";
import type { PlannedStep } from "@/lib/sql/session-plan";

// The editor is on the page anyway, and its colours with it.
const useEditor = preloaded(() => import("@/components/editor/live-editor"));

const MAX_LENGTH = 2000;

interface StepCodeProps {
  sql: string;
  /** Without one, it is not from this script. */
  place: Pick<PlannedStep, "number" | "note"> | undefined;
  /** It was shown in full where it began to wait. */
  continues?: boolean;
  plain?: boolean;
}

export function StepCode({ sql, place, continues, plain }: StepCodeProps) {
  const t = useTranslations("sessions");
  const { module } = useEditor();
  const code = sql.length > MAX_LENGTH ? `${sql.slice(0, MAX_LENGTH)}…` : sql;
  return (
    <div className="step-code">
      <span className="step-number">
        {place?.number ?? (
          <span role="img" aria-label={t("typed")} title={t("typed")}>
            ›
          </span>
        )}
      </span>{" "}
      {continues ? (
        <p className="flex items-center gap-1.5 text-muted">
          <CornerDownRight className="size-3" />
          <span className="shrink-0 font-sans">{t("continues")}</span> <span className="truncate">{code}</span>
        </p>
      ) : (
        <p className="wrap-anywhere whitespace-pre-wrap">
          {place?.note && <span className="block text-muted">{place.note}</span>}
          {module && !plain ? <module.HighlightedSql code={code} /> : code}
        </p>
      )}
    </div>
  );
}
