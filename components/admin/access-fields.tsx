"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import type { FormValues } from "@/components/forms/form";
import { Field, Select } from "@/components/ui/field";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { Entitlement } from "@/lib/access/grants";
import { promoLimits } from "@/lib/access/limits";

export interface CourseChoice {
  id: string;
  title: string;
}

/** Chooses a course, or premium and its period. */
export function AccessFields({ courses }: { courses: CourseChoice[] }) {
  const t = useTranslations();
  const [courseId, setCourseId] = useState(courses[0]?.id ?? "");
  return (
    <>
      <Select
        name="courseId"
        label={t("admin.terms.opens")}
        value={courseId}
        disabled={!useHydrated()}
        onChange={({ target }) => setCourseId(target.value)}
      >
        {courses.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
        <option value="">{t("account.access.premium")}</option>
      </Select>
      <Field
        name="days"
        type="number"
        label={t("admin.terms.days")}
        placeholder={t("admin.terms.forever")}
        min={1}
        max={promoLimits.days}
        disabled={courseId !== ""}
      />
    </>
  );
}

export function chosenAccess({ courseId, days }: FormValues): Entitlement {
  return { courseId: courseId || null, days: days ? Number(days) : null };
}
