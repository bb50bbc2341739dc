import { ArrowDownToLine, ArrowUpFromLine } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { CellValue } from "@/components/sandbox/cell-value";
import { Sentence } from "@/components/ui/sentence";
import type { Activity } from "@/lib/airflow/events";
import { instanceName } from "@/lib/airflow/instance-name";
import { Capped } from "./capped";

export function TryXComs({ xcoms }: { xcoms: readonly Extract<Activity, { kind: "xcom-push" | "xcom-pull" }>[] }) {
  const t = useTranslations("dag.xcom");
  const format = useFormatter();

  function size(bytes: number): string {
    const [unit, value] =
      bytes < 1e3 ? ["byte", bytes] : bytes < 1e6 ? ["kilobyte", bytes / 1e3] : ["megabyte", bytes / 1e6];
    return format.number(value, {
      style: "unit",
      unit,
      unitDisplay: unit === "byte" ? "long" : "short",
      maximumFractionDigits: 1,
    });
  }

  return (
    <Capped items={xcoms}>
      {(xcom) => (
        <div className="py-1 text-xs">
          <p className="flex items-center gap-1.5">
            {xcom.kind === "xcom-push" ? (
              <ArrowUpFromLine className="size-3.5" />
            ) : (
              <ArrowDownToLine className="size-3.5" />
            )}
            <span className="wrap-anywhere">
              <Sentence
                text={
                  xcom.kind === "xcom-push"
                    ? t("pushed", { key: xcom.key })
                    : t("pulled", { key: xcom.key, task: instanceName(xcom) })
                }
              />
            </span>
            {xcom.json !== null && <span className="ml-auto shrink-0 text-muted tabular-nums">{size(xcom.bytes)}</span>}
          </p>
          <p className="wrap-anywhere mt-1 pl-5 font-mono text-ink">
            {xcom.json === null ? t("nothing") : <CellValue cell={xcom.json} />}
          </p>
        </div>
      )}
    </Capped>
  );
}
