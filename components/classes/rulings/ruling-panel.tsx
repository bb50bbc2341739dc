import { ChevronRight } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useRef, useState } from "react";
import { RulingNotice } from "@/components/exercise/ruling-notice";
import { Form } from "@/components/forms/form";
import { Button } from "@/components/ui/button";
import { ownKey } from "@/components/ui/own-key";
import { readStoredJson, writeStoredJson } from "@/components/ui/stored-json";
import { callApi } from "@/lib/api/call-api";
import type { AttemptDetail, AttemptLine } from "@/lib/classes/student-attempts";
import type { Criterion } from "@/lib/grading/kinds/project/plan";
import { classApi } from "../addresses";
import { RulingForm, type UnsentRuling } from "./ruling-form";
import { useRulingErrors } from "./use-ruling-errors";

interface Props {
  classId: string;
  line: AttemptLine;
  attempt: AttemptDetail;
  mayRule: boolean;
  rubric: Criterion[] | undefined;
  /** Reads the attempt again. */
  reload: () => Promise<void>;
}

/** The staff's last word on an attempt: shown, made, changed or withdrawn. */
export function RulingPanel({ classId, line, attempt: { ruling, otherPasses }, mayRule, rubric, reload }: Props) {
  const t = useTranslations("projects.staff");
  const errors = useRulingErrors();
  const router = useRouter();
  const frame = useRef<HTMLDivElement>(null);
  const key = ownKey(`ruling:${classId}:${line.id}`);
  const [unsent, setUnsent] = useState(() => readStoredJson<UnsentRuling>(key));
  const [isOpen, setOpen] = useState(unsent !== null || (line.standing === "waiting" && line.isLast));

  function keep(fields: UnsentRuling | null) {
    setUnsent(fields);
    writeStoredJson(key, fields);
  }

  async function send(method: "PUT" | "DELETE", body?: object) {
    const path = `${classApi(classId)}/attempts/${line.id}/ruling`;
    const result = await callApi(method, path, { ...body, replaces: ruling?.at ?? null });
    // A colleague's ruling is shown above the form, which keeps what was typed.
    if (!result.ok && result.error !== "ruling-changed" && result.error !== "not-the-rubric") return result;
    if (result.ok) keep(null);
    await reload();
    router.refresh();
    if (result.ok) {
      setOpen(false);
      frame.current?.focus();
    }
    return result;
  }

  const counts = line.standing === "verified" || line.standing === "unverified";
  return (
    <div ref={frame} tabIndex={-1} className="space-y-3 outline-none empty:hidden">
      {ruling && (
        <RulingNotice ruling={ruling}>
          {ruling.outcome !== "accepted" && otherPasses > 0 && t("othersCount", { count: otherPasses })}
        </RulingNotice>
      )}
      {mayRule && (
        <div className="flex flex-wrap items-start gap-2">
          <Button size="sm" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            <ChevronRight className={isOpen ? "rotate-90" : undefined} />
            {t(ruling ? "change" : rubric ? "score" : "rule")}
          </Button>
          {ruling && (
            <Form send={() => send("DELETE")} errors={errors} size="sm" variant="ghost" submit={t("withdraw")} />
          )}
        </div>
      )}
      {mayRule && isOpen && (
        <div className="rounded-control border bg-sunken p-3">
          <RulingForm
            {...{ ruling, rubric, otherPasses, unsent }}
            onEdit={keep}
            suggested={counts ? "rejected" : "accepted"}
            send={(decision) => send("PUT", decision)}
          />
        </div>
      )}
    </div>
  );
}
