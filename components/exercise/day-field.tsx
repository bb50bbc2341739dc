import { useTranslations } from "next-intl";

/** The `{{ ds }}` of the learner's own runs. */
export function DayField({ value, onChange }: { value: string; onChange?: (day: string) => void }) {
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
