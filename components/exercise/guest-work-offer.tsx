import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useEffect, useId, useState } from "react";
import { Button } from "@/components/ui/button";
import { cardClass } from "@/components/ui/card";
import { pageAccount } from "@/lib/api/page-account";
import { adoptGuestWork, waitingGuestWork } from "./work/adopt-guest-work";
import { claimGuestWork, guestClaim } from "./work/guest-claim";

/** Takes a guest's work into an account that has just been made, and asks any other account whose work it is. */
export function GuestWorkOffer() {
  const t = useTranslations("common.guestWork");
  const router = useRouter();
  const titleId = useId();
  const userId = pageAccount() ?? "";
  const [state, setState] = useState<"silent" | "asking" | "adding" | "failed">("silent");
  const { exercises, drafts } = waitingGuestWork();

  useEffect(() => {
    const isOwn = guestClaim(userId);
    if (isOwn === undefined) setState("asking");
    else if (isOwn) void adoptGuestWork(userId).then((moved) => moved > 0 && router.refresh());
  }, [userId, router]);

  async function add() {
    if (state === "adding") return;
    setState("adding");
    claimGuestWork(userId, true);
    const moved = await adoptGuestWork(userId);
    // An exercise that is open on this page has loaded the account's work as it was.
    if (moved > 0) location.reload();
    else setState(waitingGuestWork().exercises > 0 ? "failed" : "silent");
  }

  function leave() {
    claimGuestWork(userId, false);
    setState("silent");
  }

  if (state === "silent" || exercises + drafts === 0) return null;
  return (
    <section
      aria-labelledby={titleId}
      aria-live="polite"
      className={`${cardClass} fixed right-3 bottom-3 z-40 w-96 max-w-[calc(100%-1.5rem)] space-y-3 p-4 text-sm shadow-float`}
    >
      <h2 id={titleId} className="font-semibold text-base">
        {t("title")}
      </h2>
      <p>{t("text")}</p>
      <ul className="list-inside list-disc">
        {exercises > 0 && <li>{t("exercises", { count: exercises })}</li>}
        {drafts > 0 && <li>{t("drafts", { count: drafts })}</li>}
      </ul>
      {state === "failed" && (
        <p role="alert" className="text-danger">
          {t("failed")}
        </p>
      )}
      <div className="flex flex-wrap gap-2">
        <Button variant="primary" aria-disabled={state === "adding" || undefined} onClick={add}>
          {t("add")}
        </Button>
        <Button onClick={leave}>{t("leave")}</Button>
      </div>
    </section>
  );
}
