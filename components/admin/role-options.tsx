import { useTranslations } from "next-intl";
import { roles } from "@/lib/db/schema/roles";

export function RoleOptions() {
  const t = useTranslations("account.roles");
  return roles.map((role) => (
    <option key={role} value={role}>
      {t(role)}
    </option>
  ));
}
