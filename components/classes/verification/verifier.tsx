"use client";

import { LoaderCircle, ShieldCheck, ShieldQuestion, TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { LostAccess } from "../lost-access";
import { useVerification } from "./use-verification";

export function Verifier({ classId }: { classId: string }) {
  const t = useTranslations("classes.verifier");
  const { state, retry } = useVerification(classId);
  // Each new look at the queue keeps the last words up until it has its own.
  const [shown, setShown] = useState(state);
  if (state.kind !== "starting" && state !== shown) setShown(state);

  return (
    <div className="flex min-h-8 items-center gap-2 text-muted text-sm *:[svg]:shrink-0">
      {shown.kind === "running" && (
        <>
          <LoaderCircle className="motion-safe:animate-spin" />
          {t("running", { count: shown.waiting })}
        </>
      )}
      {shown.kind === "stalled" && <TriangleAlert className="text-warning" />}
      {shown.kind === "idle" && (shown.unsettled > 0 ? <ShieldQuestion /> : <ShieldCheck className="text-success" />)}
      <p role="status">
        {shown.kind === "stalled" && (shown.lost ? <LostAccess reason={shown.lost} /> : t("stalled"))}
        {shown.kind === "idle" && t("idle", { unsettled: shown.unsettled })}
      </p>
      {shown.kind === "stalled" && !shown.lost && (
        <Button size="sm" onClick={retry}>
          {t("retry")}
        </Button>
      )}
    </div>
  );
}
