"use client";

import { useRouter } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import { useState } from "react";
import { useErrorWords } from "@/components/account/error-words";
import { Form, type FormValues } from "@/components/account/form";
import { ButtonLink } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { promoLimits } from "@/lib/access/limits";
import { callApi } from "@/lib/server/call-api";
import { AccessFields, type CourseChoice, chosenAccess } from "./access-fields";
import { CopyField } from "./copy-field";

interface Made {
  codes: { code: string }[];
  batch: string;
}

export function NewCodesForm({ courses }: { courses: CourseChoice[] }) {
  const t = useTranslations("admin.codes");
  const locale = useLocale();
  const router = useRouter();
  const [count, setCount] = useState("1");
  const [made, setMade] = useState<Made>();

  async function send(fields: FormValues) {
    const result = await callApi<Made>("POST", "/api/admin/codes", {
      ...chosenAccess(fields),
      count: Number(count),
      code: fields.code?.trim() || undefined,
      maxUses: fields.maxUses ? Number(fields.maxUses) : null,
      expiresAt: fields.lastDay || null,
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
            type="number"
            label={t("count")}
            value={count}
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
          <Field name="lastDay" type="date" label={t("lastDay")} max="9999-12-31" />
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
            <ButtonLink
              size="sm"
              download
              href={`/api/admin/codes/export?${new URLSearchParams({ batch: made.batch, locale })}`}
            >
              {t("exportBatch")}
            </ButtonLink>
          </>
        )}
      </div>
    </>
  );
}
