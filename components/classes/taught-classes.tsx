import { useTranslations } from "next-intl";
import { useErrorWords } from "@/components/forms/error-words";
import { AreaMessages } from "@/components/i18n/area-messages";
import { useLanguage } from "@/components/i18n/use-language";
import { SectionCard } from "@/components/ui/section-card";
import type { ClassSummary } from "@/lib/classes/classes";
import { classPath } from "./addresses";
import { NewClassForm } from "./new-class-form";
import { ArchivedClasses } from "./staff/archive";

export function TaughtClasses({ classes, canCreate }: { classes: ClassSummary[]; canCreate: boolean }) {
  const t = useTranslations("classes");
  const archived = classes.filter(({ archivedAt }) => archivedAt);
  const errors = useErrorWords();
  return (
    <SectionCard title={t("taught")}>
      {classes.length === 0 ? (
        <p className="text-muted">{t("noneTaught")}</p>
      ) : (
        <ClassList classes={classes.filter(({ archivedAt }) => !archivedAt)} />
      )}
      {canCreate && (
        <AreaMessages areas={["classes"]}>
          <NewClassForm errors={errors} />
        </AreaMessages>
      )}
      <ArchivedClasses count={archived.length}>
        <ClassList classes={archived} />
      </ArchivedClasses>
    </SectionCard>
  );
}

function ClassList({ classes }: { classes: ClassSummary[] }) {
  const t = useTranslations("classes");
  const locale = useLanguage();
  return (
    <ul className="divide-y border-b empty:hidden">
      {classes.map(({ id, name, students, lessons }) => (
        <li key={id} className="flex flex-wrap items-baseline justify-between gap-x-4 py-2.5">
          <a href={classPath(locale, id)} className="link wrap-anywhere font-medium">
            {name}
          </a>
          <span className="text-muted text-sm">{t("size", { students, lessons })}</span>
        </li>
      ))}
    </ul>
  );
}
