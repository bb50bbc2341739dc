import { Database, ShieldAlert, Workflow } from "lucide-react";
import { useTranslations } from "next-intl";

const features = [
  { key: "sql", Icon: Database },
  { key: "airflow", Icon: Workflow },
  { key: "grader", Icon: ShieldAlert },
] as const;

export function Features() {
  const t = useTranslations("lesson.home.features");
  return (
    <ul className="mt-14 grid gap-x-10 gap-y-7 border-t pt-8 sm:mt-20 md:grid-cols-3">
      {features.map(({ key, Icon }) => (
        <li key={key}>
          <p className="flex items-center gap-2 font-semibold text-ink">
            <Icon className="text-accent" />
            {t(`${key}.title`)}
          </p>
          <p className="mt-2 text-[0.9375rem] text-muted leading-relaxed">{t(`${key}.text`)}</p>
        </li>
      ))}
    </ul>
  );
}
