import { DatabaseBackup, Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";

export interface Trial {
  busy: boolean;
  day: string;
  onDay: (day: string) => void;
  onRun: () => void;
  onReset: () => void;
}

interface Props {
  /** Absent on the server, which draws the tools from the plan alone. */
  trial: Trial | undefined;
  /** The day to start with, or false if the answer is the same for any day. */
  firstDay: string | false;
  resetLabel: string;
}

/** Tries an answer on the learner's own data, without having it graded. */
export function TrialTools({ trial, firstDay, resetLabel }: Props) {
  const t = useTranslations("sandbox");
  return (
    <>
      <Button size="sm" aria-disabled={trial?.busy} onClick={trial?.onRun}>
        <Play className="size-3.5" />
        {t("run")}
      </Button>
      {firstDay && <DayField value={trial?.day ?? firstDay} onChange={trial?.onDay} />}
      <Button variant="ghost" size="sm" className="max-sm:order-1" aria-disabled={trial?.busy} onClick={trial?.onReset}>
        <DatabaseBackup className="max-sm:hidden" />
        {resetLabel}
      </Button>
    </>
  );
}

/** The `{{ ds }}` of the learner's own runs. */
function DayField({ value, onChange }: { value: string; onChange?: (day: string) => void }) {
  const t = useTranslations("exercise");
  return (
    <label className="flex items-center gap-1.5 font-mono text-muted text-xs max-sm:order-1">
      <span aria-hidden>ds</span>
      <input
        type="date"
        aria-label={t("day")}
        max="9999-12-31"
        value={value}
        readOnly={!onChange}
        onChange={onChange && (({ target }) => onChange(target.value))}
        className="control h-8 min-h-0 w-36 touch:w-40 px-2 py-0 font-sans"
      />
    </label>
  );
}
