import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { callApi } from "@/lib/server/call-api";
import { classApi } from "../addresses";
import { verifyNow } from "./use-verification";

/** Sends a disputed pass back to the verifier, which every page of a class has. */
export function RerunButton({ classId, attemptId }: { classId: string; attemptId: string }) {
  const t = useTranslations("classes.student");
  const router = useRouter();
  const [state, setState] = useState<"idle" | "waiting" | "failed">("idle");

  async function rerun() {
    if (state === "waiting") return;
    setState("waiting");
    const { ok } = await callApi("DELETE", `${classApi(classId)}/replays/${attemptId}`, {});
    setState(ok ? "idle" : "failed");
    if (!ok) return;
    router.refresh();
    verifyNow();
  }

  return (
    <span className="flex flex-wrap items-center gap-2">
      <Button size="sm" aria-disabled={state === "waiting"} onClick={rerun}>
        {t("rerun")}
      </Button>
      <span role="status" className="text-danger text-xs empty:hidden">
        {state === "failed" && t("rerunFailed")}
      </span>
    </span>
  );
}
