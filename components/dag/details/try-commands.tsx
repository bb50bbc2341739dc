import { useTranslations } from "next-intl";
import type { TryHistory } from "@/lib/airflow/instance-history";
import { Capped } from "./capped";

interface Command {
  number: number;
  text: string;
}

/** The commands of a try's Bash script, under the numbers that a fault knows them by. */
export function commandsOf({ activities }: TryHistory): Command[] {
  return activities.filter((activity) => activity.kind === "command");
}

export function TryCommands({ commands }: { commands: readonly Command[] }) {
  const t = useTranslations("dag.details");
  return (
    <Capped items={commands}>
      {({ number, text }) => (
        <div className="flex gap-2 text-xs leading-5">
          <span
            title={t("commandNumber")}
            className="min-w-6 shrink-0 text-right font-semibold text-muted tabular-nums"
          >
            {number}
          </span>
          <code className="wrap-anywhere min-w-0 font-mono text-ink">{text}</code>
        </div>
      )}
    </Capped>
  );
}
