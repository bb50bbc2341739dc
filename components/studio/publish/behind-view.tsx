import { useTranslations } from "next-intl";
import { DifferenceView } from "@/components/admin/publishing/difference-view";
import type { FormValues } from "@/components/forms/form";
import { Checkbox } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import type { Behind } from "@/lib/studio/api";
import { useStudio } from "../draft/use-studio";
import { StudioForm } from "../studio-form";

/** What came to the site meanwhile, and the way to bring it into the draft. */
export function BehindView({ behind, draftKey, onDone }: { behind: Behind; draftKey: string; onDone(): void }) {
  const t = useTranslations("studio.behind");
  const { session } = useStudio();
  const { version, siteKey, difference, clashes } = behind;

  async function send(choices: FormValues) {
    const takeSite = Object.keys(choices).filter((path) => choices[path] === "site");
    const answer = await session.change("POST", "/catch-up", { key: draftKey, siteKey, takeSite });
    if (answer.ok || answer.error === "changed") onDone();
    return answer;
  }

  return (
    <div className="space-y-4">
      <Notice
        tone="warning"
        title={version ? t("version", { number: version.number, by: version.by || "?" }) : t("folder")}
      >
        {t("advice")}
      </Notice>
      {difference.length > 0 && <DifferenceView difference={difference} />}
      <StudioForm send={send} submit={t("bringIn")}>
        {clashes.map((clash) => (
          <fieldset key={clash.path} className="min-w-0 space-y-2">
            <legend className="text-ink text-sm">{t("clash")}</legend>
            <DifferenceView difference={[clash]} />
            <div className="flex flex-wrap gap-x-6">
              <Checkbox type="radio" name={clash.path} value="mine" required label={t("keepMine")} />
              <Checkbox type="radio" name={clash.path} value="site" label={t("takeSite")} />
            </div>
          </fieldset>
        ))}
      </StudioForm>
    </div>
  );
}
