"use client";

import { RefreshCw } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useHydrated } from "@/components/ui/use-hydrated";
import { type ApiResult, callApi } from "@/lib/api/call-api";
import type { Problem, ReloadResult } from "@/lib/content/model";
import { ExerciseReview } from "./exercise-review";
import { ProblemList } from "./problem-list";

interface Props {
  /** Of the last reload, which may have been someone else's. */
  lastProblems: Problem[];
  /** Whether the site may have other instances. */
  clustered: boolean;
}

export function ReloadButton({ lastProblems, clustered }: Props) {
  const t = useTranslations("author.reload");
  const hydrated = useHydrated();
  const [result, setResult] = useState<ApiResult<ReloadResult> | "waiting">();
  const waiting = result === "waiting";
  const answer = waiting ? undefined : result;
  const problems = answer?.ok ? answer.data.problems : result ? [] : lastProblems;

  async function reload() {
    if (waiting) return;
    setResult("waiting");
    setResult(await callApi<ReloadResult>("POST", "/api/content/reload", {}));
  }

  return (
    <div className="space-y-3">
      <p className="text-muted text-sm">
        {t("about")} {clustered && t("instances")}
      </p>
      <Button disabled={!hydrated} aria-disabled={waiting} onClick={reload}>
        <RefreshCw className={waiting ? "motion-safe:animate-spin" : undefined} />
        {t("button")}
      </Button>
      {answer?.ok === false && (
        <Notice tone="danger">{t(answer.status === 401 || answer.status === 403 ? "notAllowed" : "noAnswer")}</Notice>
      )}
      {answer?.ok && problems.length === 0 && (
        <Notice tone="success">
          {t(answer.data.changed ? "done" : "unchanged", { lessons: answer.data.lessons })}
        </Notice>
      )}
      {problems.length > 0 && (
        <Notice tone="danger" title={t("refused", { count: problems.length })}>
          <ProblemList problems={problems} />
        </Notice>
      )}
      {/* Made anew after each reload, so that it asks about the new content. */}
      {!waiting && <ExerciseReview />}
    </div>
  );
}
