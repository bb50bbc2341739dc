"use client";

import { Form, type FormLook, type FormValues } from "@/components/forms/form";
import { callApi } from "@/lib/api/call-api";
import { postAuth } from "./auth-client";

async function goToProvider(next: string) {
  const result = await postAuth("signin/oidc", { callbackUrl: next });
  if (result.ok) location.assign(result.data.url);
  return result;
}

export function SsoButton({ next, ...look }: FormLook & { next: string }) {
  return <Form variant="secondary" layout="page" send={() => goToProvider(next)} {...look} />;
}

/** Has the password in its fields confirmed first. */
export function ConnectSsoForm({ locale, ...look }: FormLook & { locale: string }) {
  async function send(fields: FormValues) {
    const confirmed = await callApi<{ next: string }>("POST", "/api/account/connect", { ...fields, locale });
    return confirmed.ok ? goToProvider(confirmed.data.next) : confirmed;
  }

  return <Form variant="secondary" layout="row" send={send} {...look} />;
}
