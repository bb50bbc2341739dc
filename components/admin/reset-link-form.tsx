"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { useErrorWords } from "@/components/forms/error-words";
import { Form } from "@/components/forms/form";
import { CopyLink } from "@/components/ui/copy-field";
import { callApi } from "@/lib/api/call-api";

export function ResetLinkForm({ userId }: { userId: string }) {
  const t = useTranslations("admin.people");
  const [path, setPath] = useState<string>();

  async function send() {
    const result = await callApi<{ path: string }>("POST", `/api/admin/users/${userId}/reset-link`);
    if (result.ok) setPath(result.data.path);
    return result;
  }

  return (
    <>
      <Form send={send} submit={t("makeLink")} errors={useErrorWords()} variant="secondary" />
      {path && <CopyLink label={t("resetLink")} path={path} />}
    </>
  );
}
