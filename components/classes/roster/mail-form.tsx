"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ErrorWords, Form } from "@/components/forms/form";
import { useMailing } from "./use-mailing";

interface Props {
  classId: string;
  /** Without them, all the students who have not joined. */
  ids?: string[];
  /** How many of them may be mailed now. */
  count: number;
  errors: ErrorWords;
}

export function MailForm({ classId, ids, count, errors }: Props) {
  const t = useTranslations("staff.roster");
  const router = useRouter();
  const { mail, report } = useMailing(classId);
  const send = () => mail(ids).finally(router.refresh);
  return (
    <>
      {count > 0 && <Form send={send} errors={errors} submit={t("send", { count })} />}
      {report ?? (count === 0 && <p className="text-muted">{t("mailedToday")}</p>)}
    </>
  );
}
