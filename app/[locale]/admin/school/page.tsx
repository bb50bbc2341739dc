import { getTranslations } from "next-intl/server";
import { AddressWarning } from "@/components/admin/address-warning";
import { AdminPage } from "@/components/admin/admin-page";
import { SchoolForm } from "@/components/admin/school/school-form";
import { AreaMessages } from "@/components/i18n/area-messages";
import { ownName } from "@/lib/i18n/language-tags";
import { textKinds } from "@/lib/school/fields";
import { titled } from "@/lib/server/pages/page-metadata";
import { requireViewer } from "@/lib/server/pages/require-viewer";
import { site } from "@/lib/server/site";

export const generateMetadata = titled("admin.school.title");

export default async function SchoolPage() {
  await requireViewer("admin");
  const [school, t] = await Promise.all([site().school.refresh(), getTranslations()]);
  // A text outlasts the last course in its language, and must stay within reach.
  const languages = new Set([
    ...site().content.current.languages,
    ...textKinds.flatMap((kind) => school.languagesOf(kind)),
  ]);
  return (
    <AdminPage section="school" title={t("admin.school.title")} description={t("schoolForm.about")}>
      <AddressWarning />
      <AreaMessages areas={["schoolForm"]}>
        <SchoolForm
          values={school.values}
          languages={[...languages].map((id) => ({ id, label: ownName(id) }))}
          pictures={{ logo: school.imagePath("logo.png"), preview: school.imagePath("preview.jpg") }}
        />
      </AreaMessages>
    </AdminPage>
  );
}
