"use client";

import { postAuth } from "./auth-client";
import { Form, type FormLook } from "./form";

export function SsoButton({ next, ...look }: FormLook & { next: string }) {
  async function send() {
    const result = await postAuth("signin/oidc", { callbackUrl: next });
    if (result.ok) location.assign(result.data.url);
    return result;
  }

  return <Form variant="secondary" send={send} {...look} />;
}
