"use client";

import { useRouter } from "next/navigation";
import { callApi } from "@/lib/api/call-api";
import { Form, type FormLook, type FormValues } from "./form";

export interface ApiFormProps extends FormLook {
  method: "POST" | "PUT" | "PATCH" | "DELETE";
  path: string;
  /** Sent along with the fields. */
  values?: object;
  /** Where to go after a success. Without it, the page is refreshed in place. */
  goTo?: string;
}

export function ApiForm({ method, path, values, goTo, ...look }: ApiFormProps) {
  const router = useRouter();

  async function send(fields: FormValues) {
    const result = await callApi(method, path, { ...values, ...fields });
    if (result.ok && goTo) location.assign(goTo);
    else if (result.ok) router.refresh();
    return result;
  }

  return <Form send={send} {...look} />;
}
