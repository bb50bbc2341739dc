import { useState } from "react";
import { Form, type FormLook, type FormValues } from "@/components/forms/form";
import type { ApiResult } from "@/lib/api/call-api";
import type { Refused } from "./draft/ask";
import { Details, useStudioErrors } from "./refusal-words";

/** A form that also shows a refusal's details. */
export function StudioForm({
  send,
  ...look
}: Omit<FormLook, "errors"> & { send(values: FormValues): Promise<ApiResult<unknown>> }) {
  const [refused, setRefused] = useState<Refused>();
  async function sendAndKeep(values: FormValues) {
    const answer = await send(values);
    setRefused(answer.ok ? undefined : answer);
    return answer;
  }
  const advice = refused?.fields && { [refused.error]: <Details refused={refused} /> };
  return <Form send={sendAndKeep} errors={useStudioErrors()} advice={advice} {...look} />;
}
