import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { AreaMessages } from "@/components/i18n/area-messages";
import { useLanguage } from "@/components/i18n/use-language";
import { ButtonLink } from "@/components/ui/button";
import { Page, PageHeading } from "@/components/ui/page";
import { SectionLink } from "@/components/ui/section-link";
import { may } from "@/lib/classes/class-rights";
import type { OpenClass } from "@/lib/server/pages/require-class";
import { classApi, classPath } from "./addresses";
import { QueueTab } from "./feedback/queue-tab";
import { ArchivedNotice } from "./staff/archive";
import { Verifier } from "./verification/verifier";
import "./classes.css";

const sections = {
  grid: "",
  help: "/help",
  exercises: "/exercises",
  assignments: "/assignments",
  settings: "/settings",
};
const order = ["grid", "help", "queue", "exercises", "assignments", "settings"] as const;

interface Props {
  of: OpenClass;
  section: (typeof order)[number];
  children: ReactNode;
}

/** The frame of an instructor's pages. Passes are verified while any of them is open. */
export function ClassPage({ of, section, children }: Props) {
  const { id, name } = of;
  const t = useTranslations("classes");
  const locale = useLanguage();
  return (
    <Page width="full" className="sm:py-8!">
      <PageHeading
        title={name}
        eyebrow={
          <a href={`/${locale}/classes`} className="hover:underline">
            {t("title")}
          </a>
        }
        actions={
          <ButtonLink size="sm" href={`${classApi(id)}/export?locale=${locale}`}>
            <Download />
            {t("export.action")}
          </ButtonLink>
        }
      />
      <AreaMessages areas={["classes", "homework", "admin"]}>
        <div className="-mt-3 mb-5 flex flex-wrap items-center justify-between gap-x-6 gap-y-2 border-b pb-3">
          <nav aria-label={t("sections")} className="flex flex-wrap gap-1">
            {order.map((one) =>
              one === "queue" ? (
                <QueueTab key={one} of={of} isCurrent={one === section} />
              ) : (
                <SectionLink key={one} href={classPath(locale, id) + sections[one]} isCurrent={one === section}>
                  {t(`${one}.title`)}
                </SectionLink>
              ),
            )}
          </nav>
          {may(of, "grade") && <Verifier classId={id} />}
        </div>
        <div className="space-y-5">
          {of.isArchived && <ArchivedNotice of={of} />}
          {children}
        </div>
      </AreaMessages>
    </Page>
  );
}
