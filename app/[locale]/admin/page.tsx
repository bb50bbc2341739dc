import { getFormatter, getTranslations } from "next-intl/server";
import { AdminPage } from "@/components/admin/admin-page";
import { MailSection } from "@/components/admin/mail-section";
import { Troubles } from "@/components/admin/publishing/troubles";
import { ReloadContent } from "@/components/author/reload-content";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { SectionCard } from "@/components/ui/section-card";
import { schoolFigures } from "@/lib/access/school-figures";
import { countClaims } from "@/lib/accounts/address-claims";
import { readMailStatus } from "@/lib/mail/mail-status";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { titled } from "@/lib/server/pages/page-metadata";
import { requireViewer } from "@/lib/server/pages/require-viewer";
import { site } from "@/lib/server/site";

export const generateMetadata = titled("admin.title");

export default async function OverviewPage() {
  const viewer = await requireViewer("admin");
  const { db, settings } = site();
  const [figures, t, format] = await Promise.all([schoolFigures(db), getTranslations(), getFormatter()]);
  const [mail, claims, locale] = await Promise.all([readMailStatus(db), countClaims(db), pageLanguage()]);
  const off = t("admin.overview.off");
  const setup = [
    [t("admin.overview.database"), settings.databaseUrl ? "PostgreSQL" : t("admin.overview.embedded")],
    [t("admin.overview.mail"), settings.mail ? t(`admin.mail.states.${mail.state}`) : off],
    [t("admin.overview.passwordSignUp"), t(settings.passwordSignUp ? "admin.overview.open" : "admin.overview.closed")],
    [t("account.settings.sso"), settings.oidc?.name ?? off],
  ];
  return (
    <AdminPage section="overview" title={t("admin.title")}>
      <Troubles />
      {claims > 0 && (
        <Notice tone="warning">
          <a className="link" href={`/${locale}/admin/users`}>
            {t("admin.claims.waiting", { count: claims })}
          </a>
        </Notice>
      )}
      <dl className="grid gap-4 sm:grid-cols-3">
        {(["accounts", "withAccess", "redemptions"] as const).map((figure) => (
          <Card key={figure}>
            <dt className="text-muted text-sm">{t(`admin.overview.${figure}`)}</dt>
            <dd className="mt-1 font-semibold text-3xl text-ink tabular-nums">{format.number(figures[figure])}</dd>
          </Card>
        ))}
      </dl>
      <SectionCard title={t("admin.overview.content")}>
        <ReloadContent />
      </SectionCard>
      <SectionCard title={t("admin.overview.setup")}>
        <dl className="divide-y text-sm">
          {setup.map(([name, value]) => (
            <div key={name} className="flex justify-between gap-4 py-2">
              <dt className="text-muted">{name}</dt>
              <dd className="text-right font-medium text-ink">{value}</dd>
            </div>
          ))}
        </dl>
      </SectionCard>
      {settings.mail && <MailSection status={mail} from={settings.mail.from} to={viewer.email} />}
    </AdminPage>
  );
}
