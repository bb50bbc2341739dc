"use client";

import { clsx } from "clsx";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { Button, type ButtonLook } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { ApiResult } from "@/lib/api/call-api";
import { FormRefusal, pointAtFields } from "./form-refusal";

/** A refusal's code, in the user's language. They come as a prop, to keep a lesson's first load small. */
export type ErrorWords = Record<string, string> & { unavailable: string };

export type FormValues = Record<string, string>;

export interface FormLook extends ButtonLook {
  /** The button's text. */
  submit: ReactNode;
  errors: ErrorWords;
  /** A way out of a refusal, by its code. */
  advice?: Record<string, ReactNode>;
  /** Shown after a success. */
  done?: ReactNode;
  /** A column with a wide button, a column, or one row. */
  layout?: "page" | "stack" | "row";
  children?: ReactNode;
}

interface FormProps extends FormLook {
  send(values: FormValues): Promise<ApiResult<unknown>>;
}

/** Sends its fields once at a time, keeps them if that is refused, and says why. */
export function Form({
  send,
  submit,
  errors,
  advice,
  done,
  layout = "stack",
  children,
  className,
  variant = "primary",
  size,
}: FormProps) {
  const hydrated = useHydrated();
  const [outcome, setOutcome] = useState<ApiResult<unknown> | "sending">();
  const [problems, setProblems] = useState<string[]>([]);
  const result = outcome === "sending" ? undefined : outcome;

  async function onSubmit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (outcome === "sending") return;
    const form = event.currentTarget;
    setOutcome("sending");
    const answer = await send(
      Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)])),
    );
    setOutcome(answer);
    setProblems(answer.ok ? [] : pointAtFields(form, answer.fields));
    if (answer.ok) for (const field of form.querySelectorAll<HTMLInputElement>("[type=password]")) field.value = "";
  }

  return (
    // Should it ever be sent without script, POST keeps a password out of the address.
    <form method="post" onSubmit={onSubmit} className={clsx("flex flex-col gap-3", className)}>
      <div className={layout === "row" ? "flex flex-wrap items-end gap-2" : "flex flex-col gap-4"}>
        {children}
        <Button
          type="submit"
          {...{ variant, size }}
          className={clsx(layout === "stack" && "self-start")}
          disabled={!hydrated}
          aria-disabled={outcome === "sending" || undefined}
          // The answer may come between the two clicks of a double click.
          onClick={(event) => event.detail > 1 && event.preventDefault()}
        >
          {submit}
        </Button>
      </div>
      {result?.ok === false && (
        <FormRefusal
          error={result.error}
          lines={problems.length > 0 ? problems : [errors[result.error] ?? errors.unavailable]}
        />
      )}
      {result?.ok === false && advice?.[result.error] && <p className="text-sm">{advice[result.error]}</p>}
      {result?.ok && done && <Notice tone="success">{done}</Notice>}
    </form>
  );
}
