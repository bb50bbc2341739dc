"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useMemo, useState } from "react";
import { type ErrorWords, Form, type FormValues } from "@/components/forms/form";
import { FormResult } from "@/components/forms/form-result";
import { Checkbox, Field, Select, TextArea } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { useHydrated } from "@/components/ui/use-hydrated";
import { type ApiResult, callApi } from "@/lib/api/call-api";
import { classLimits } from "@/lib/classes/limits";
import type { Known } from "@/lib/classes/roster/invitations";
import { type RosterChoices, readRoster } from "@/lib/classes/roster/read-roster";
import { classApi } from "../addresses";
import { RosterFile } from "./roster-file";
import { RosterPreview } from "./roster-preview";
import { useMailing } from "./use-mailing";

interface Props {
  classId: string;
  known: Map<string, Known>;
  canMail: boolean;
  errors: ErrorWords;
}

export function RosterForm({ classId, known, canMail, errors }: Props) {
  const t = useTranslations("staff.roster");
  const router = useRouter();
  const [text, setText] = useState("");
  const [choices, setChoices] = useState<RosterChoices>({});
  const [invited, setInvited] = useState<{ count: number; round: number }>();
  const { mail, report } = useMailing(classId);
  const roster = useMemo(() => readRoster(text, choices), [text, choices]);
  const people = roster.people.filter(({ email }) => !known.has(email));

  async function send(fields: FormValues): Promise<ApiResult<unknown>> {
    if (people.length > classLimits.students) return { ok: false, error: "roster-full", status: 0 };
    const result = await callApi<{ ids: string[] }>("POST", `${classApi(classId)}/invitations`, { people });
    if (!result.ok) return result;
    const { ids } = result.data;
    setInvited({ count: ids.length, round: (invited?.round ?? 0) + 1 });
    setText("");
    setChoices({});
    router.refresh();
    // Whatever this leaves unsent is marked in the list below, and can be sent from there.
    if ("mail" in fields && ids.length > 0) void mail(ids).finally(router.refresh);
    return result;
  }

  return (
    <>
      <RosterFile
        key={invited?.round}
        onText={(read) => {
          setText(read);
          setChoices({});
        }}
      />
      <TextArea
        label={t("paste")}
        hint={t("pasteHint")}
        rows={5}
        wrap="off"
        spellCheck={false}
        autoCapitalize="none"
        disabled={!useHydrated()}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {roster.columns.length > 1 && (
        <Select
          label={t("column")}
          value={roster.column}
          onChange={({ target }) => setChoices({ ...choices, column: Number(target.value) })}
        >
          {roster.columns.map(({ at, heading }) => (
            <option key={at} value={at}>
              {heading}
            </option>
          ))}
        </Select>
      )}
      {roster.needsDomain && (
        <Field
          label={t("domain")}
          hint={t("domainHint")}
          autoCapitalize="none"
          value={choices.domain ?? ""}
          onChange={({ target }) => setChoices({ ...choices, domain: target.value })}
        />
      )}
      {text.trim() !== "" && <RosterPreview roster={roster} known={known} />}
      {people.length > 0 && (
        <Form send={send} errors={errors} submit={t("invite", { count: people.length })}>
          {canMail ? (
            <Checkbox name="mail" label={t("byMail")} defaultChecked />
          ) : (
            <p className="text-muted text-sm">{t("noMail")}</p>
          )}
        </Form>
      )}
      {invited && text === "" && (
        <FormResult>
          <Notice tone="success">{t("made", { count: invited.count })}</Notice>
        </FormResult>
      )}
      {report}
    </>
  );
}
