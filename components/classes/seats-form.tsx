import { useTranslations } from "next-intl";
import { courseChoices } from "@/components/admin/course-choices";
import { ActionForm } from "@/components/forms/action-form";
import { useLanguage } from "@/components/i18n/use-language";
import { Field } from "@/components/ui/field";
import type { Seats } from "@/lib/access/seating";
import { classLimits } from "@/lib/classes/limits";

/** For an admin: the class's number of seats on each course. */
export function SeatsForm({ classId, seats }: { classId: string; seats: Seats[] }) {
  const t = useTranslations("classes");
  const courses = courseChoices(useLanguage());
  return (
    <>
      <p className="text-muted text-sm">{t("seats.hint")}</p>
      {courses.map(({ id, title }) => (
        <ActionForm
          key={id}
          method="PUT"
          path={`/api/admin/classes/${classId}/seats`}
          values={{ courseId: id }}
          layout="row"
          variant="secondary"
          submit={t("seats.save")}
          done={t("saved")}
        >
          <Field
            name="seats"
            type="number"
            label={t("seats.on", { course: title })}
            required
            min={0}
            max={classLimits.seats}
            defaultValue={seats.find(({ courseId }) => courseId === id)?.seats ?? 0}
            className="flex-1"
          />
        </ActionForm>
      ))}
    </>
  );
}
