import { getTranslations } from "next-intl/server";
import { EntryPage } from "@/components/account/entry-page";
import { Unlock } from "@/components/account/unlock";
import { courseHref } from "@/components/lesson/addresses";
import { identifiedViewer } from "@/lib/server/pages/current-viewer";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { titled } from "@/lib/server/pages/page-metadata";
import { pageQuery, type QueryProps } from "@/lib/server/pages/page-query";
import { site } from "@/lib/server/site";

export const generateMetadata = titled("account.redeem.title");

export default async function RedeemPage(props: QueryProps) {
  const [{ code }, locale, t, selling, viewer] = await Promise.all([
    pageQuery(props),
    pageLanguage(),
    getTranslations("account.redeem"),
    getTranslations("selling"),
    identifiedViewer(),
  ]);
  const pages = site().content.current.courses.map(({ id, slug }) => [id, courseHref(locale, slug)]);
  return (
    <EntryPage
      title={t("title")}
      description={t("description")}
      footer={
        <a className="link" href={`/${locale}#courses`}>
          {selling("toCourses")}
        </a>
      }
    >
      {viewer && <p className="wrap-anywhere text-sm">{selling("forAccount", { email: viewer.email })}</p>}
      <Unlock code={code} destinations={{ courses: Object.fromEntries(pages), premium: `/${locale}/account` }} />
    </EntryPage>
  );
}
