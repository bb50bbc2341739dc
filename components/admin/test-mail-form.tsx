"use client";

import { useRouter } from "next/navigation";
import { useErrorWords } from "@/components/forms/error-words";
import { Form, type FormLook, type FormValues } from "@/components/forms/form";
import { callApi } from "@/lib/api/call-api";

/** Refreshes the page after a failure too, since the page shows the mail server's own words. */
export function TestMailForm(look: Omit<FormLook, "errors">) {
  const router = useRouter();

  async function send(fields: FormValues) {
    const result = await callApi("POST", "/api/admin/test-mail", fields);
    if (result.ok || result.error === "mail-failed") router.refresh();
    return result;
  }

  return <Form layout="row" variant="secondary" send={send} errors={useErrorWords()} {...look} />;
}
