import { useTranslations } from "next-intl";
import { SignInAgain } from "@/components/forms/sign-in-again";

const reasons = ["signed-out", "forbidden", "not-found"] as const;
export type Lost = (typeof reasons)[number];

/** The refusal, if it is one that trying again will not mend. Any other is an outage. */
export const lostAccess = (error: unknown): Lost | undefined => reasons.find((reason) => reason === error);

/** Why a page of a class that is still open can no longer reach it. */
export function LostAccess({ reason }: { reason: Lost }) {
  const t = useTranslations("classes.lost");
  return (
    <span className="inline-flex flex-wrap items-center gap-2 text-sm">
      {t(reason)}
      {reason === "signed-out" && <SignInAgain />}
    </span>
  );
}
