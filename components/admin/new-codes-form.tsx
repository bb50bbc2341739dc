"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useErrorWords } from "@/components/forms/error-words";
import { Form, type FormValues } from "@/components/forms/form";
import { useCreate } from "@/components/forms/use-create";
import { useLanguage } from "@/components/i18n/use-language";
import { ButtonLink } from "@/components/ui/button";
import { CopyField } from "@/components/ui/copy-field";
import { Field } from "@/components/ui/field";
import { useHydrated } from "@/components/ui/use-hydrated";
import { promoLimits } from "@/lib/access/limits";
import { AccessFields, type CourseChoice, chosenAccess } from "./access-fields";
import { batchPath, codesExportPath } from "./code-addresses";

interface Made {
  codes: { code: string }[];
  batch: string;
}

export function NewCodesForm({ courses }: { courses: CourseChoice[] }) {
  const t = useTranslations("admin.codes");
  const locale = useLanguage();
  const router = useRouter();
  const [count, setCount] = useState("1");
  const [made, setMade] = useState<Made>();
  const create = useCreate<Made>("/api/admin/codes", { again: true });

  async function send(fields: FormValues) {
    const result = await create({
      ...chosenAccess(fields),
      count: Number(count),
      code: fields.code?.trim() || undefined,
      maxUses: fields.maxUses ? Number(fields.maxUses) : null,
      expiresAt: fields.expiresAt || null,
      label: fields.label,
    });
    if (!result.ok) return result;
    setMade(result.data);
    router.refresh();
    return result;
  }

  return (
    <>
      <Form send={send} submit={t("create")} errors={useErrorWords()}>
        <div className="grid items-end gap-4 sm:grid-cols-2 lg:grid-cols-4">
          <AccessFields courses={courses} />
          <Field
            name="count"
            type="number"
            label={t("count")}
            value={count}
            disabled={!useHydrated()}
            onChange={({ target }) => setCount(target.value)}
            min={1}
            max={promoLimits.batch}
            required
          />
          <Field
            name="code"
            label={t("own")}
            placeholder={t("random")}
            minLength={promoLimits.codeMin}
            maxLength={promoLimits.codeMax}
            disabled={count !== "1"}
            autoComplete="off"
          />
          <Field
            name="maxUses"
            type="number"
            label={t("maxUses")}
            placeholder={t("noCap")}
            defaultValue={1}
            min={1}
            max={promoLimits.uses}
          />
          <Field name="expiresAt" type="date" label={t("lastDay")} max="9999-12-31" />
          <Field name="label" label={t("columns.label")} maxLength={promoLimits.label} className="sm:col-span-2" />
        </div>
      </Form>
      <div role="status" className="space-y-3 border-t pt-4 empty:hidden">
        {made && (
          <>
            <CopyField
              label={t("made", { count: made.codes.length })}
              text={made.codes.map(({ code }) => code).join("\n")}
            />
            <div className="flex flex-wrap gap-2">
              <ButtonLink size="sm" href={codesExportPath(locale, { batch: made.batch })}>
                {t("exportBatch")}
              </ButtonLink>
              {made.codes.length > 1 && (
                <ButtonLink size="sm" href={batchPath(locale, made.batch)}>
                  {t("openBatch")}
                </ButtonLink>
              )}
            </div>
          </>
        )}
      </div>
    </>
  );
}
