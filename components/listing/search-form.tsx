import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";

export function SearchForm({ label, q, children }: { label: string; q: string; children?: ReactNode }) {
  const t = useTranslations("admin");
  return (
    <form className="flex flex-wrap items-end gap-2">
      <Field name="q" type="search" label={label} defaultValue={q} className="flex-1 basis-56" />
      {children}
      <Button type="submit">{t("search")}</Button>
    </form>
  );
}
