"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useErrorWords } from "@/components/forms/error-words";
import { Form, type FormValues } from "@/components/forms/form";
import { FormResult } from "@/components/forms/form-result";
import { Button } from "@/components/ui/button";
import { CopyField } from "@/components/ui/copy-field";
import { Field, Select } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { accountLimits } from "@/lib/accounts/limits";
import { callApi } from "@/lib/api/call-api";
import type { TokenScope } from "@/lib/db/schema";
import type { CourseChoice } from "./access-fields";

export function NewTokenForm({ scopes, courses }: { scopes: readonly TokenScope[]; courses: CourseChoice[] }) {
  const t = useTranslations("admin.tokens");
  const router = useRouter();
  const errors = useErrorWords();
  const [token, setToken] = useState<string>();

  async function send(fields: FormValues) {
    const result = await callApi<{ token: string }>("POST", "/api/admin/tokens", fields);
    if (result.ok) {
      setToken(result.data.token);
      router.refresh();
    }
    return result;
  }

  // The token takes the form's place, so that a second press cannot replace it unread.
  if (token) {
    return (
      <FormResult>
        <Notice tone="success">{t("once")}</Notice>
        <CopyField label={t("token")} text={token} />
        <Button onClick={(event) => event.detail < 2 && setToken(undefined)}>{t("another")}</Button>
      </FormResult>
    );
  }
  return (
    <Form send={send} submit={t("create")} errors={errors}>
      <div className="grid gap-4 sm:grid-cols-3">
        <Field name="label" label={t("label")} hint={t("labelHint")} required maxLength={accountLimits.name} />
        <Select name="scope" label={t("scope")}>
          {scopes.map((scope) => (
            <option key={scope} value={scope}>
              {t(`scopes.${scope}`)}
            </option>
          ))}
        </Select>
        <Field
          name="courseId"
          label={t("course")}
          hint={t("courseHint")}
          list="token-courses"
          autoComplete="off"
          maxLength={100}
        />
        <datalist id="token-courses">
          {courses.map(({ id, title }) => (
            <option key={id} value={id} label={title} />
          ))}
        </datalist>
      </div>
    </Form>
  );
}
