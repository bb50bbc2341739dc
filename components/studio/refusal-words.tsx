import { useMessages } from "next-intl";
import type { ReactNode } from "react";
import { useErrorWords } from "@/components/forms/error-words";
import type { ErrorWords } from "@/components/forms/form";
import { bringIntoView } from "@/components/forms/form-refusal";
import { SignInAgain } from "@/components/forms/sign-in-again";
import { Notice } from "@/components/ui/notice";
import type { Refused } from "./draft/ask";

export function useStudioErrors(): ErrorWords {
  return { ...useErrorWords(), ...useMessages().studio.errors };
}

/** What the loader, a scaffold or the trial said, which is in English. */
export function Details({ refused }: { refused: Refused }) {
  return (
    <span ref={bringIntoView} lang="en" className="wrap-anywhere block whitespace-pre-line">
      {Object.values(refused.fields ?? {}).join("\n")}
    </span>
  );
}

export function RefusedNotice({
  refused,
  action,
  className,
}: {
  refused: Refused;
  action?: ReactNode;
  className?: string;
}) {
  const errors = useStudioErrors();
  return (
    <Notice tone="warning" className={className} action={refused.error === "signed-out" ? <SignInAgain /> : action}>
      {errors[refused.error] ?? errors.unavailable}
      <Details refused={refused} />
    </Notice>
  );
}
