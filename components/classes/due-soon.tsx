import { getTranslations } from "next-intl/server";
import { SectionCard } from "@/components/ui/section-card";
import { currentAssignments } from "@/lib/server/pages/current-assignments";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { AssignmentList } from "./assignment-list";

const SHOWN = 4;

/** For the home page: what the viewer's classes ask for next, if anything. */
export async function DueSoon() {
  const open = (await currentAssignments()).filter(({ state, archivedAt }) => !archivedAt && state !== "finished");
  if (open.length === 0) return null;
  const [locale, t] = await Promise.all([pageLanguage(), getTranslations("classes.own")]);
  return (
    <div className="mb-10">
      <SectionCard title={t("next")}>
        <AssignmentList assignments={open.slice(0, SHOWN)} withClass />
        <a href={`/${locale}/classes`} className="link text-sm">
          {t("all")}
        </a>
      </SectionCard>
    </div>
  );
}
