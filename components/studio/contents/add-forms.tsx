import { useTranslations } from "next-intl";
import { useState } from "react";
import type { FormValues } from "@/components/forms/form";
import { useLanguage } from "@/components/i18n/use-language";
import { Checkbox, Field, Select } from "@/components/ui/field";
import { callApi } from "@/lib/api/call-api";
import { nameFrom } from "@/lib/content/scaffold/name-from";
import type { ExerciseKind } from "@/lib/grading/kinds/schema";
import { inLanguage } from "@/lib/i18n/languages";
import { studioApi } from "@/lib/studio/addresses";
import type { Action } from "@/lib/studio/api";
import { useStudio } from "../draft/use-studio";
import { StudioForm } from "../studio-form";

/** `made` is a scaffold that has yet to be recorded. */
export type OnDone = (made?: string) => void;

/** The title, and a name for the address that follows it until it is typed in. */
function NameFields() {
  const t = useTranslations("studio.forms");
  const [title, setTitle] = useState("");
  const [name, setName] = useState<string>();
  return (
    <>
      <Field
        label={t("title")}
        name="title"
        required
        maxLength={200}
        autoComplete="off"
        data-autofocus
        onChange={({ target }) => setTitle(target.value)}
      />
      <Field
        label={t("name")}
        hint={t("nameHint")}
        name="name"
        required
        autoComplete="off"
        value={name ?? nameFrom(title)}
        onChange={({ target }) => setName(target.value)}
      />
    </>
  );
}

export function AddLessonForm({ onDone }: { onDone: OnDone }) {
  const t = useTranslations("studio.forms");
  const locale = useLanguage();
  const { session, report, place } = useStudio();
  const sections = report?.sections ?? [];
  const here = sections.findIndex(({ lessons }) => lessons.some(({ slug }) => slug === place.lesson));

  async function send({ name = "", title, section, paid }: FormValues) {
    const action: Action = {
      do: "add-lesson",
      name,
      title,
      section: Number(section) || undefined,
      paid: Boolean(paid),
    };
    const answer = await session.act(action);
    if (answer.ok) await session.go({ lesson: answer.data.made?.split("/").at(-1) });
    if (answer.ok) onDone(answer.data.made);
    return answer;
  }

  return (
    <StudioForm send={send} submit={t("add")}>
      <NameFields />
      <Select label={t("section")} name="section" defaultValue={here + 1 || sections.length}>
        {sections.map(({ title }, index) => (
          <option key={index} value={index + 1}>
            {inLanguage(title, locale)}
          </option>
        ))}
      </Select>
      <Checkbox label={t("paid")} name="paid" />
    </StudioForm>
  );
}

export function AddExerciseForm({ onDone }: { onDone: OnDone }) {
  const t = useTranslations("studio.forms");
  const locale = useLanguage();
  const { session, place, report } = useStudio();
  const kinds: Record<ExerciseKind, string> = {
    "sql-load": t("kinds.sql-load"),
    "sql-query": t("kinds.sql-query"),
    dag: t("kinds.dag"),
    python: t("kinds.python"),
    "sql-prediction": t("kinds.sql-prediction"),
    "dag-prediction": t("kinds.dag-prediction"),
    quiz: t("kinds.quiz"),
    project: t("kinds.project"),
  };

  async function send({ name = "", title, kind = "" }: FormValues) {
    const action: Action = { do: "add-exercise", lesson: place.lesson ?? "", name, title, kind };
    const answer = await session.act(action);
    if (!answer.ok) return answer;
    await session.goToFile(
      `${answer.data.made}/${report?.languages.includes(locale) ? locale : report?.languages[0]}.mdx`,
    );
    onDone(answer.data.made);
    return answer;
  }

  return (
    <StudioForm send={send} submit={t("add")}>
      <NameFields />
      <Select label={t("kind")} name="kind">
        {Object.entries(kinds).map(([kind, words]) => (
          <option key={kind} value={kind}>
            {words}
          </option>
        ))}
      </Select>
    </StudioForm>
  );
}

export function AddFileForm({ folder, onDone }: { folder: string; onDone: OnDone }) {
  const t = useTranslations("studio.forms");
  const { session } = useStudio();

  /** One that exists is only opened. */
  async function send({ name = "" }: FormValues) {
    const path = folder + name.trim().normalize();
    const answer = await callApi("PUT", `${studioApi(session.courseId)}/file`, { path, text: "", revision: 0 });
    if (!answer.ok) return answer;
    await session.refresh();
    await session.goToFile(path);
    onDone();
    return answer;
  }

  return (
    <StudioForm send={send} submit={t("add")}>
      <Field
        label={t("fileName")}
        hint={t("fileNameHint", { folder })}
        name="name"
        required
        autoComplete="off"
        autoCapitalize="off"
        data-autofocus
      />
    </StudioForm>
  );
}
