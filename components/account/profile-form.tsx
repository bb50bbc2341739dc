"use client";

import { useRouter } from "next/navigation";
import { callApi } from "@/lib/server/call-api";
import { Form, type FormLook, type FormValues } from "./form";

/** Saves the name and the language, and then shows the page in that language. */
export function ProfileForm({ locale, ...look }: FormLook & { locale: string }) {
  const router = useRouter();

  async function send(fields: FormValues) {
    const result = await callApi("PATCH", "/api/account", fields);
    if (result.ok && fields.locale !== locale) location.assign(`/${fields.locale}/account`);
    else if (result.ok) router.refresh();
    return result;
  }

  return <Form send={send} {...look} />;
}
