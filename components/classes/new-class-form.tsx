"use client";

import { useTranslations } from "next-intl";
import { type ErrorWords, Form, type FormValues } from "@/components/forms/form";
import { useCreate } from "@/components/forms/use-create";
import { useLanguage } from "@/components/i18n/use-language";
import { Field } from "@/components/ui/field";
import { accountLimits } from "@/lib/accounts/limits";
import { classPath } from "./addresses";

export function NewClassForm({ errors }: { errors: ErrorWords }) {
  const t = useTranslations("classes");
  const locale = useLanguage();
  const create = useCreate<{ id: string }>("/api/classes");

  async function send(fields: FormValues) {
    const result = await create(fields);
    if (result.ok) location.assign(classPath(locale, result.data.id));
    return result;
  }

  return (
    <Form send={send} errors={errors} layout="row" submit={t("create")}>
      <Field name="name" label={t("newName")} required maxLength={accountLimits.name} className="flex-1 basis-56" />
    </Form>
  );
}
