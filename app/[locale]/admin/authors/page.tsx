import { getTranslations } from "next-intl/server";
import { AddressBadge } from "@/components/account/address-badge";
import { AdminPage } from "@/components/admin/admin-page";
import { ActionForm } from "@/components/forms/action-form";
import { DeleteButton } from "@/components/forms/delete-button";
import { Field } from "@/components/ui/field";
import { SectionCard } from "@/components/ui/section-card";
import { inLanguage } from "@/lib/i18n/languages";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { titled } from "@/lib/server/pages/page-metadata";
import { requireViewer } from "@/lib/server/pages/require-viewer";
import { site } from "@/lib/server/site";
import { studioPage } from "@/lib/studio/addresses";
import { listAuthors } from "@/lib/studio/authors";

const PATH = "/api/admin/authors";

export const generateMetadata = titled("admin.authors.title");

export default async function AuthorsPage() {
  await requireViewer("admin");
  const [t, locale, authors] = await Promise.all([
    getTranslations("admin.authors"),
    pageLanguage(),
    listAuthors(site().db),
  ]);
  const { courses } = site().content.current;
  // A course that is off the site keeps its authors, who would have it again if it came back.
  const ids = new Set([...courses.map(({ id }) => id), ...authors.map(({ courseId }) => courseId)]);
  return (
    <AdminPage section="authors" title={t("title")} description={t("about")}>
      {[...ids].map((courseId) => {
        const course = courses.find(({ id }) => id === courseId);
        const own = authors.filter((author) => author.courseId === courseId);
        return (
          <SectionCard key={courseId} title={course ? inLanguage(course.title, locale) : courseId}>
            {own.length === 0 && <p className="text-muted text-sm">{t("none")}</p>}
            <ul className="divide-y empty:hidden">
              {own.map(({ userId, name, email, emailConfirmedAt }) => (
                <li key={userId} className="flex items-center justify-between gap-4 py-2 text-sm">
                  <p className="wrap-anywhere min-w-0">
                    <span className="font-medium text-ink">{name}</span> <span className="text-muted">{email}</span>{" "}
                    <AddressBadge confirmed={emailConfirmedAt !== null} />
                  </p>
                  <DeleteButton size="sm" label={t("remove")} path={PATH} values={{ courseId, userId }}>
                    <p>{t("removeText", { name })}</p>
                  </DeleteButton>
                </li>
              ))}
            </ul>
            {course && (
              <>
                <ActionForm
                  key={own.length}
                  method="POST"
                  path={PATH}
                  values={{ courseId }}
                  layout="row"
                  variant="secondary"
                  submit={t("add")}
                >
                  <Field
                    label={t("email")}
                    name="email"
                    type="email"
                    required
                    autoComplete="off"
                    className="max-w-sm flex-1 basis-56"
                  />
                </ActionForm>
                <a className="link inline-block text-sm" href={studioPage(locale, courseId)}>
                  {t("open")}
                </a>
              </>
            )}
          </SectionCard>
        );
      })}
    </AdminPage>
  );
}
