"use client";

import { Form, type FormLook, type FormValues } from "@/components/forms/form";
import { callApi } from "@/lib/api/call-api";
import { postAuth } from "./auth-client";

interface Props extends FormLook {
  /** A route that makes the account or sets its password, and answers with its email address. */
  first?: { path: string; values: object };
  next: string;
}

/** Signs in with the form's `email` and `password`. */
export function PasswordSignIn({ first, next, ...look }: Props) {
  async function send(fields: FormValues) {
    const made = first && (await callApi<{ email: string }>("POST", first.path, { ...first.values, ...fields }));
    if (made?.ok === false) return made;
    const { email = "", password = "" } = { ...fields, ...made?.data };
    const result = await postAuth("callback/credentials", { email, password });
    if (result.ok) location.replace(next);
    return result;
  }

  return <Form layout="page" send={send} {...look} />;
}
