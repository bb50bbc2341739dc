"use client";

import { ApiForm, type ApiFormProps } from "@/components/account/api-form";
import { filled } from "@/components/shell/filled";
import type { Personal } from "@/lib/server/shared-pages/blanks";

interface Props extends Omit<ApiFormProps, "method" | "values" | "layout" | "variant"> {
  userId: Personal;
  isDone: boolean;
}

/** Marks a lesson as done or, if it is, as not done. */
export function DoneForm({ userId, isDone, ...form }: Props) {
  const values = { done: !isDone, userId: filled(userId) };
  return <ApiForm method="PUT" values={values} layout="row" variant={isDone ? "secondary" : "primary"} {...form} />;
}
