"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { startTransition } from "react";
import { type ErrorWords, Form } from "@/components/forms/form";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { cardClass } from "@/components/ui/card";
import { Checkbox, Field } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { useHydrated } from "@/components/ui/use-hydrated";
import { callApi } from "@/lib/api/call-api";
import { classApi } from "./addresses";
import { localDay } from "./due-day";
import { changedTerms, type LessonChoice, problemIn } from "./homework/lesson-terms";
import { TermsFields, termsId } from "./homework/terms-fields";
import { type Edit, useUnsavedEdits } from "./use-unsaved-edits";

interface Props {
  classId: string;
  sections: { key: string; title: string; lessons: LessonChoice[] }[];
  errors: ErrorWords;
}

export function AssignmentsForm({ classId, sections, errors }: Props) {
  const t = useTranslations("classes");
  const router = useRouter();
  const hydrated = useHydrated();
  const [edits, update] = useUnsavedEdits(classId);
  const edit = (lessons: LessonChoice[], change: Edit) =>
    update(
      (latest) => new Map([...latest, ...lessons.map(({ id }) => [id, { ...latest.get(id), ...change }] as const)]),
    );
  const isOn = ({ id, isAssigned }: LessonChoice) => edits.get(id)?.isAssigned ?? isAssigned;
  const edited = sections.flatMap(({ lessons }) => lessons).filter(({ id }) => edits.has(id));

  async function send() {
    const unsound = edited.find((lesson) => isOn(lesson) && problemIn(lesson, edits.get(lesson.id)));
    if (unsound) {
      document.getElementById(termsId(unsound))?.querySelector("summary")?.focus();
      return { ok: false, error: "unsound", status: 400 } as const;
    }
    const assign = edited.filter(isOn).map((lesson) => changedTerms(lesson, edits.get(lesson.id)));
    const withdraw = edited.filter((lesson) => !isOn(lesson)).map(({ id }) => id);
    const result = await callApi("PATCH", `${classApi(classId)}/assignments`, { assign, withdraw });
    if (!result.ok) return result;
    // Saved edits are forgotten, or the next save would send them again over what another tab has changed since.
    startTransition(() => {
      router.refresh();
      const isSent = (id: string, change: Edit) => JSON.stringify(change) === JSON.stringify(edits.get(id));
      update((latest) => new Map([...latest].filter(([id, change]) => !isSent(id, change))));
    });
    return result;
  }

  const fieldsets = sections.map(({ key, title, lessons }) => (
    <fieldset key={key} aria-label={title} disabled={!hydrated} className={cardClass}>
      <div className="rounded-t-card bg-sunken px-4 py-2.5">
        <Checkbox
          label={<span className="font-semibold">{title}</span>}
          checked={lessons.every(isOn)}
          onChange={({ target }) => edit(lessons, { isAssigned: target.checked })}
        />
      </div>
      {lessons.map((lesson) => (
        <div key={lesson.id} className="flex flex-wrap items-center gap-x-4 gap-y-2 border-t px-4 py-2">
          <div className="min-w-0 flex-1 basis-56">
            <Checkbox
              label={lesson.title}
              checked={isOn(lesson)}
              onChange={({ target }) => edit([lesson], { isAssigned: target.checked })}
            />
            <p className="flex flex-wrap items-center gap-2 pl-6 text-muted text-xs">
              {t("assignments.exercises", { count: lesson.exercises.length })}
              {lesson.needsAccess && <Badge tone="warning">{t("assignments.needsAccess")}</Badge>}
            </p>
          </div>
          <Field
            type="date"
            label={t("assignments.dueFor", { title: lesson.title })}
            hideLabel
            min="2000-01-01"
            max="2100-12-31"
            value={edits.get(lesson.id)?.day ?? (hydrated && lesson.dueAt ? localDay(lesson.dueAt) : "")}
            onChange={({ target }) =>
              edit([lesson], { isAssigned: isOn(lesson) || target.value !== "", day: target.value })
            }
            className="w-40 max-sm:ml-6"
          />
          {isOn(lesson) && (lesson.exercises.length > 0 || lesson.solutionsClosed || lesson.opensAt) && (
            <TermsFields
              lesson={lesson}
              edit={edits.get(lesson.id)}
              onEdit={(change) => edit([lesson], { ...change, isAssigned: true })}
            />
          )}
        </div>
      ))}
    </fieldset>
  ));

  const choices = (
    <div className="flex flex-wrap gap-2">
      <Button size="sm" type="submit">
        {t("assignments.saveNow")}
      </Button>
      <Button size="sm" onClick={() => update(() => new Map())}>
        {t("assignments.discard")}
      </Button>
    </div>
  );
  return (
    <Form
      send={send}
      errors={errors}
      submit={t("assignments.save")}
      done={edited.length === 0 && t("saved")}
      className="max-w-3xl"
    >
      {fieldsets}
      {edited.length > 0 && (
        <Notice tone="warning" className="sticky bottom-3 shadow-float" action={choices}>
          {t("assignments.unsaved", { count: edited.length })}
        </Notice>
      )}
    </Form>
  );
}
