import { getTranslations } from "next-intl/server";
import { EntryPage } from "@/components/account/entry-page";
import { SignInLinks } from "@/components/account/sign-in-links";
import { classPath } from "@/components/classes/addresses";
import { ClassForm } from "@/components/classes/class-form";
import { Disclosure } from "@/components/classes/disclosure";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { hasCourse } from "@/lib/access/can-read";
import { listSeats } from "@/lib/access/seating";
import { findInvitation, isMember, obstacleTo } from "@/lib/classes/membership";
import { inLanguage } from "@/lib/i18n/languages";
import { identifiedViewer } from "@/lib/server/pages/current-viewer";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { titled } from "@/lib/server/pages/page-metadata";
import { site } from "@/lib/server/site";

export const generateMetadata = titled("classes.join.title");

export default async function JoinPage({ params }: { params: Promise<{ token: string }> }) {
  const { db, content } = site();
  const [{ token }, viewer, locale, t, words] = await Promise.all([
    params,
    identifiedViewer(),
    pageLanguage(),
    getTranslations("classes"),
    getTranslations("staff"),
  ]);
  const found = await findInvitation(db, token);
  const obstacle = found && (await obstacleTo(db, found, viewer?.id ?? null));
  if (!found || obstacle === "class-closed" || obstacle === "invitation-used") {
    return (
      <EntryPage title={t("join.title")}>
        <Notice tone="warning">
          {obstacle && obstacle !== "own-class" ? words(`errors.${obstacle}`) : t("errors.link-revoked")}
        </Notice>
      </EntryPage>
    );
  }

  const { personal } = found;
  const role = personal?.role ?? "student";
  const isOwn = obstacle === "own-class";
  const isIn = viewer !== null && (await isMember(db, found.id, viewer.id));
  const offers = (isIn || role !== "student" ? [] : await listSeats(db, [found.id])).flatMap(
    ({ courseId, seats, taken }) => {
      const course = content.current.courseById(courseId);
      return course && !hasCourse(viewer, courseId) ? [{ course, isFree: taken < seats }] : [];
    },
  );
  return (
    <EntryPage
      title={found.name}
      description={found.instructor ? t("join.invites", { name: found.instructor }) : t("noInstructor")}
    >
      {role === "student" ? (
        <>
          <h2 className="font-semibold">{t("join.seen")}</h2>
          <Disclosure />
          <p className="text-muted text-sm">{t("join.canLeave")}</p>
        </>
      ) : (
        <p className="text-sm">{words(`join.${role}`)}</p>
      )}
      {offers.map(({ course, isFree }) => (
        <Notice key={course.id} tone={isFree ? "success" : "warning"}>
          {t(isFree ? "join.seat" : "join.noSeat", { course: inLanguage(course.title, locale) })}
        </Notice>
      ))}
      {viewer && personal && personal.email !== viewer.email && !isOwn && !isIn && (
        <Notice tone="warning">{words("join.for", { email: personal.email, own: viewer.email })}</Notice>
      )}
      {!viewer ? (
        <>
          <p className="text-sm">{t("join.signIn")}</p>
          <SignInLinks />
        </>
      ) : isOwn || isIn ? (
        <>
          <Notice>{t(isOwn && role === "student" ? "errors.own-class" : "join.already")}</Notice>
          <ButtonLink href={isOwn ? classPath(locale, found.id) : `/${locale}/classes`}>{t("join.open")}</ButtonLink>
        </>
      ) : (
        <ClassForm
          method="POST"
          path="/api/classes/join"
          values={{ token }}
          goTo={role === "student" ? `/${locale}/classes` : classPath(locale, found.id)}
          layout="page"
          submit={role === "student" ? t("join.action") : words("join.action")}
        />
      )}
    </EntryPage>
  );
}
