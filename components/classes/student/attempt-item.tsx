"use client";

import { ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { EXERCISE_AREAS } from "@/components/exercise/kinds/message-areas";
import { Badge } from "@/components/ui/badge";
import { lazyLab } from "@/components/ui/lazy-lab";
import { Loading } from "@/components/ui/loading";
import { LocalTime } from "@/components/ui/local-time";
import type { AttemptLine } from "@/lib/classes/student-attempts";

const LazyAttempt = lazyLab(
  () => import("./attempt-view").then((module) => module.AttemptView),
  ["account", ...EXERCISE_AREAS],
);

const tones = {
  verified: "success",
  accepted: "success",
  unverified: "neutral",
  waiting: "accent",
  disputed: "danger",
  rejected: "danger",
  returned: "warning",
} as const;

interface Props {
  classId: string;
  line: AttemptLine;
  title: string;
  startsOpen: boolean;
  mayRule: boolean;
}

export function AttemptItem({ classId, line, title, startsOpen, mayRule }: Props) {
  const t = useTranslations("classes");
  const [open, setOpen] = useState(startsOpen);
  // Once opened it stays loaded, so that folding it loses no half-written remarks.
  const [wasOpened, setWasOpened] = useState(startsOpen);
  if (open && !wasOpened) setWasOpened(true);
  const isReplaced = line.standing === "waiting" && !line.isLast;
  return (
    <li>
      <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)} className="group/attempt">
        <summary className="flex flex-wrap items-center gap-x-2 gap-y-1 px-3 py-2.5 text-sm -outline-offset-2 hover:bg-hover">
          <ChevronRight className="text-muted group-open/attempt:rotate-90" />
          <span className="min-w-0 flex-1 basis-52">
            <span className="font-medium text-ink">{title}</span> · {t("student.attempt", { number: line.number })}
          </span>
          {line.verification !== "manual" && (
            <Badge tone={line.passed ? "success" : "warning"}>
              {t(line.passed ? "state.passed" : "student.failed")}
            </Badge>
          )}
          {isReplaced && <Badge>{t("student.replaced")}</Badge>}
          {line.standing !== "failed" && !isReplaced && (
            <Badge tone={tones[line.standing]}>{t(`state.${line.standing}`)}</Badge>
          )}
          <span className="text-muted text-xs tabular-nums">
            <LocalTime at={line.createdAt} />
          </span>
        </summary>
        {wasOpened && (
          <div className="px-3 pt-1 pb-4">
            <LazyAttempt props={{ classId, line, mayRule }}>
              <Loading>{t("student.loading")}</Loading>
            </LazyAttempt>
          </div>
        )}
      </details>
    </li>
  );
}
