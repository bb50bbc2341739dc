"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { type ErrorWords, Form, type FormValues } from "@/components/forms/form";
import { useCreate } from "@/components/forms/use-create";
import { useLanguage } from "@/components/i18n/use-language";
import { Checkbox, Field } from "@/components/ui/field";
import { accountLimits } from "@/lib/accounts/limits";
import { DAY_MS } from "@/lib/classes/limits";
import { messageLocale } from "@/lib/i18n/languages";
import { classApi, classPath } from "../addresses";
import { localDay } from "../due-day";

interface Props {
  classId: string;
  name: string;
  /** Every opening time and due date. */
  dates: Date[];
  hasStaff: boolean;
  errors: ErrorWords;
}

/** It is in a dialog, so only the browser renders it, and it knows the time zone. */
export function CopyForm({ classId, name, dates, hasStaff, errors }: Props) {
  const t = useTranslations("staff.copy");
  const locale = useLanguage();
  const create = useCreate<{ id: string }>(`${classApi(classId)}/copy`);
  const [start, setStart] = useState("");
  // As midnights in UTC, where all days are of one length.
  const calendar = dates.map((date) => Date.parse(localDay(date))).sort((a, b) => a - b);
  const [first, last] = [calendar[0], calendar.at(-1)];
  const days = (first === undefined ? 0 : (Date.parse(start) - first) / DAY_MS) || 0;
  const inWords = (day: number) =>
    new Date(day).toLocaleDateString(messageLocale(locale), { dateStyle: "full", timeZone: "UTC" });

  async function send(fields: FormValues) {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const result = await create({ name: fields.name, withStaff: "withStaff" in fields, days, timeZone });
    if (result.ok) location.assign(`${classPath(locale, result.data.id)}/assignments`);
    return result;
  }

  return (
    <Form send={send} errors={errors} submit={t("action")}>
      <Field
        name="name"
        label={t("name")}
        defaultValue={t("nameOf", { name }).slice(0, accountLimits.name)}
        required
        maxLength={accountLimits.name}
      />
      {first !== undefined && last !== undefined && (
        <div className="space-y-2">
          <Field
            name="days"
            type="date"
            label={t("start")}
            hint={t("was", { date: inWords(first) })}
            required
            min="1970-01-02"
            max="9999-12-30"
            value={start}
            onChange={(event) => setStart(event.target.value)}
          />
          <p role="status">
            {start && t("moved", { days: Math.abs(days), last: inWords(last + days * DAY_MS) })}{" "}
            {days % 7 !== 0 && <span className="text-warning">{t("otherWeekdays")}</span>}
          </p>
        </div>
      )}
      {hasStaff && <Checkbox name="withStaff" label={t("withStaff")} />}
    </Form>
  );
}
