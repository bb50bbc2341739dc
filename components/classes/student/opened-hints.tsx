import { useTranslations } from "next-intl";
import { Words } from "@/components/exercise/words";
import { cardClass } from "@/components/ui/card";
import type { Text } from "@/lib/grading/definition/text";

/** The hints of one exercise that the student has opened, in their present wording. */
export function OpenedHints({ hints, opened }: { hints: Text[]; opened: number }) {
  const t = useTranslations("projects.staff");
  const shown = hints.slice(0, opened);
  if (shown.length === 0) return null;
  return (
    <details className={`${cardClass} px-3 py-2.5 text-sm`}>
      <summary className="text-ink">{t("hintsOf", { opened: shown.length, count: hints.length })}</summary>
      <ol className="mt-2 list-decimal space-y-1.5 pl-6 marker:text-muted">
        {shown.map((hint) => (
          <li key={JSON.stringify(hint)}>
            <Words text={hint} />
          </li>
        ))}
      </ol>
    </details>
  );
}
