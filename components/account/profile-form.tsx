"use client";

import { useRouter } from "next/navigation";
import { Form, type FormLook, type FormValues } from "@/components/forms/form";
import { callApi } from "@/lib/api/call-api";

/** Saves the name and the language. Only a newly chosen language moves the page: it may be open in another one. */
export function ProfileForm({ savedLocale, ...look }: FormLook & { savedLocale: string }) {
  const router = useRouter();

  async function send(fields: FormValues) {
    const result = await callApi("PATCH", "/api/account", fields);
    if (result.ok && fields.locale !== savedLocale) location.assign(`/${fields.locale}/account`);
    else if (result.ok) router.refresh();
    return result;
  }

  return <Form send={send} {...look} />;
}
