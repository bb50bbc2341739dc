"use client";

import { useMessages, useTranslations } from "next-intl";
import { useState } from "react";
import { SuccessorFields } from "@/components/classes/staff/successor-fields";
import { ApiForm } from "@/components/forms/api-form";
import { ConfirmButton } from "@/components/forms/confirm-button";
import { useErrorWords } from "@/components/forms/error-words";
import { useLanguage } from "@/components/i18n/use-language";
import { Select } from "@/components/ui/field";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { Role } from "@/lib/db/schema/roles";
import { RoleOptions } from "./role-options";

interface Props {
  id: string;
  role: Role;
  own: boolean;
  /** The classes that someone must take if they become a student. */
  owned: { id: string; name: string }[];
}

/** Admins who step down cannot undo it, so they are asked first. */
export function RoleForm({ id, role, own, owned }: Props) {
  const t = useTranslations("admin.people");
  const locale = useLanguage();
  const [chosen, setChosen] = useState<string>(role);
  const errors = { ...useErrorWords(), ...useMessages().staff.errors };
  const isLeaving = chosen === "student" && owned.length > 0;
  const successor = isLeaving && <SuccessorFields owned={owned} />;
  const request = { method: "PATCH", path: `/api/admin/users/${id}`, errors } as const;
  const select = (
    <Select
      name="role"
      label={t("role")}
      hideLabel
      value={chosen}
      disabled={!useHydrated()}
      onChange={(event) => setChosen(event.target.value)}
      className={isLeaving && !own ? undefined : "flex-1 basis-48"}
    >
      <RoleOptions />
    </Select>
  );
  if (!own) {
    return (
      <ApiForm
        {...request}
        layout={isLeaving ? "stack" : "row"}
        variant="secondary"
        submit={t("changeRole")}
        done={t("roleChanged")}
      >
        {select}
        {successor}
      </ApiForm>
    );
  }
  return (
    <div className="flex flex-wrap items-end gap-2">
      {select}
      <ConfirmButton label={t("changeRole")} title={t("stepDown")} disabled={chosen === role}>
        <p>{t("stepDownText")}</p>
        <ApiForm
          {...request}
          values={{ role: chosen }}
          goTo={`/${locale}/account`}
          variant="danger"
          submit={t("stepDown")}
        >
          {successor}
        </ApiForm>
      </ConfirmButton>
    </div>
  );
}
