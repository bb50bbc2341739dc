import { getTranslations } from "next-intl/server";
import { EmailField } from "@/components/account/fields";
import { LocalTime } from "@/components/ui/local-time";
import { Notice } from "@/components/ui/notice";
import { SectionCard } from "@/components/ui/section-card";
import type { MailStatus } from "@/lib/mail/mail-status";
import { TestMailForm } from "./test-mail-form";

export async function MailSection({ status, from, to }: { status: MailStatus; from: string; to: string }) {
  const t = await getTranslations("admin.mail");
  const { state, lastFailure } = status;
  return (
    <SectionCard title={t("title")}>
      <p className="wrap-anywhere text-muted text-sm">{t("from", { from })}</p>
      {lastFailure && (
        <Notice
          tone={state === "failing" ? "warning" : "neutral"}
          title={t.rich(state === "failing" ? "failure" : "pastFailure", {
            time: () => <LocalTime at={lastFailure.at} />,
          })}
        >
          <samp lang="en" className="font-mono text-xs">
            {lastFailure.reason}
          </samp>
        </Notice>
      )}
      <TestMailForm submit={t("test")} done={t("testSent")}>
        <EmailField name="to" label={t("to")} defaultValue={to} className="flex-1 basis-56" />
      </TestMailForm>
    </SectionCard>
  );
}
