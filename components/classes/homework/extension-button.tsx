"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { type ErrorWords, Form } from "@/components/forms/form";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field, Select } from "@/components/ui/field";
import { LocalTime } from "@/components/ui/local-time";
import { useHydrated } from "@/components/ui/use-hydrated";
import { type ApiResult, callApi } from "@/lib/api/call-api";
import { endOfLocalDay, localDay } from "../due-day";

interface Props {
  path: string;
  name: string;
  /** The assignments that have a due date. */
  lessons: { id: string; title: string; dueAt: Date; extendedTo: number | null }[];
  errors: ErrorWords;
}

export function ExtensionButton({ path, name, lessons, errors }: Props) {
  const t = useTranslations("homework.extension");
  const router = useRouter();
  const [isOpen, setOpen] = useState(false);
  const [chosenId, choose] = useState<string>();
  const lesson = lessons.find(({ id }) => id === chosenId) ?? lessons[0];

  function settle(result: ApiResult<unknown>) {
    if (result.ok) {
      setOpen(false);
      router.refresh();
    }
    return result;
  }

  return (
    <>
      <Button size="sm" disabled={!useHydrated()} onClick={() => setOpen(true)}>
        {t("open")}
      </Button>
      <Dialog open={isOpen} onClose={() => setOpen(false)} title={t("title", { name })}>
        {isOpen && lesson && (
          <div className="space-y-4">
            <Select label={t("lesson")} value={lesson.id} onChange={({ target }) => choose(target.value)}>
              {lessons.map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
            </Select>
            <Form
              key={lesson.id}
              errors={errors}
              submit={t("save")}
              send={async ({ day = "" }) =>
                settle(await callApi("PUT", path, { lessonId: lesson.id, dueAt: endOfLocalDay(day) }))
              }
            >
              <Field
                name="day"
                type="date"
                required
                label={t("until")}
                hint={t.rich("hint", { time: () => <LocalTime at={lesson.dueAt} /> })}
                min={localDay(lesson.dueAt)}
                max="2100-12-31"
                defaultValue={lesson.extendedTo === null ? "" : localDay(new Date(lesson.extendedTo))}
              />
            </Form>
            {lesson.extendedTo !== null && (
              <Form
                errors={errors}
                variant="secondary"
                submit={t("withdraw")}
                send={async () => settle(await callApi("DELETE", path, { lessonId: lesson.id }))}
              />
            )}
          </div>
        )}
      </Dialog>
    </>
  );
}
