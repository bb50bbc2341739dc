import { useTranslations } from "next-intl";
import type { ComponentProps, ReactNode } from "react";
import { AreaMessages } from "@/components/i18n/area-messages";
import { useLanguage } from "@/components/i18n/use-language";
import { Page, PageHeading } from "@/components/ui/page";
import { SectionLink } from "@/components/ui/section-link";

const sections = [
  { name: "overview", path: "" },
  { name: "school", path: "/school" },
  { name: "people", path: "/users" },
  { name: "codes", path: "/codes" },
  { name: "sales", path: "/sales" },
  { name: "classes", path: "/classes" },
  { name: "courses", path: "/courses" },
  { name: "authors", path: "/authors" },
  { name: "tokens", path: "/tokens" },
] as const;

interface Props extends ComponentProps<typeof PageHeading> {
  section: (typeof sections)[number]["name"];
  children: ReactNode;
}

export function AdminPage({ section, children, ...heading }: Props) {
  const t = useTranslations("admin");
  const locale = useLanguage();
  return (
    <Page>
      <nav aria-label={t("title")} className="mb-8 flex flex-wrap gap-1 border-b pb-3">
        {sections.map(({ name, path }) => (
          <SectionLink key={name} href={`/${locale}/admin${path}`} isCurrent={name === section}>
            {t(`${name}.title`)}
          </SectionLink>
        ))}
      </nav>
      <AreaMessages areas={["admin", "account"]}>
        <PageHeading {...heading} />
        <div className="space-y-6">{children}</div>
      </AreaMessages>
    </Page>
  );
}
