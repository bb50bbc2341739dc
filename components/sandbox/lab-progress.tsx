"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { ProgressBar } from "@/components/ui/progress-bar";
import { browserLab } from "@/lib/lab/browser-lab";
import type { Progress } from "@/lib/lab/lab";

/** The lab's download and start-up while they last, and its children otherwise. Show it while a call waits. */
export function LabProgress({ children }: { children?: ReactNode }) {
  const t = useTranslations("sandbox.loading");
  const [progress, setProgress] = useState<Progress | null>(null);
  useEffect(() => browserLab().onProgress(setProgress), []);

  if (!progress) return children;
  return (
    <div className="space-y-2">
      <p className="flex justify-between text-muted text-xs tabular-nums">
        {t(progress.engine)}
        <span>{Math.round(progress.fraction * 100)}%</span>
      </p>
      <ProgressBar label={t(progress.engine)} value={progress.fraction} />
    </div>
  );
}
