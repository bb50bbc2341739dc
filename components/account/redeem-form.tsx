"use client";

import { useRouter } from "next/navigation";
import { Form, type FormLook, type FormValues } from "@/components/forms/form";
import { callApi } from "@/lib/api/call-api";
import { redemption } from "./redemption";

interface Props extends FormLook {
  /** The page of each course, to go to once it is open. Without it, this page is refreshed in place. */
  destinations?: { courses: Record<string, string>; premium: string };
}

export function RedeemForm({ destinations, ...look }: Props) {
  const router = useRouter();

  async function send(fields: FormValues) {
    const result = await callApi<{ courseId: string | null }>("POST", "/api/redeem", fields);
    if (!result.ok) return result;
    redemption.isNews = true;
    if (destinations) location.assign(destinations.courses[result.data.courseId ?? ""] ?? destinations.premium);
    else router.refresh();
    return result;
  }

  return <Form layout="row" send={send} {...look} />;
}
