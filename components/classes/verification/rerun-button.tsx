import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { callApi } from "@/lib/api/call-api";
import { classApi } from "../addresses";
import { type Lost, LostAccess, lostAccess } from "../lost-access";
import { verifyNow } from "./use-verification";

/** Sends a disputed pass back to the verifier, which every page of a class has. */
export function RerunButton({ classId, attemptId }: { classId: string; attemptId: string }) {
  const t = useTranslations("classes.student");
  const router = useRouter();
  const [state, setState] = useState<"idle" | "waiting" | "failed">("idle");
  const [lost, setLost] = useState<Lost>();

  async function rerun() {
    if (state === "waiting") return;
    setState("waiting");
    const result = await callApi("DELETE", `${classApi(classId)}/replays/${attemptId}`, {});
    setState(result.ok ? "idle" : "failed");
    if (!result.ok) return setLost(lostAccess(result.error));
    router.refresh();
    verifyNow();
  }

  return (
    <span className="flex flex-wrap items-center gap-2">
      <Button size="sm" aria-disabled={state === "waiting"} onClick={rerun}>
        {t("rerun")}
      </Button>
      <span role="status" className="text-danger text-xs empty:hidden">
        {state === "failed" && (lost ? <LostAccess reason={lost} /> : t("rerunFailed"))}
      </span>
    </span>
  );
}
