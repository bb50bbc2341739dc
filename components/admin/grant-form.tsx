"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useErrorWords } from "@/components/forms/error-words";
import { Form, type FormValues } from "@/components/forms/form";
import { useCreate } from "@/components/forms/use-create";
import { AccessFields, type CourseChoice, chosenAccess } from "./access-fields";

export function GrantForm({ userId, courses }: { userId: string; courses: CourseChoice[] }) {
  const t = useTranslations("admin.people");
  const router = useRouter();
  const create = useCreate("/api/admin/grants", { again: true });

  async function send(fields: FormValues) {
    const result = await create({ userId, ...chosenAccess(fields) });
    if (result.ok) router.refresh();
    return result;
  }

  return (
    <Form send={send} submit={t("grant")} errors={useErrorWords()} variant="secondary">
      <div className="grid gap-4 sm:grid-cols-2">
        <AccessFields courses={courses} />
      </div>
    </Form>
  );
}
