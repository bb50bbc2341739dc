import { useFormatter, useLocale, useTranslations } from "next-intl";
import { Table } from "@/components/ui/table";
import type { User } from "@/lib/accounts/people";

interface Props {
  label: string;
  /** What each person's `date` is. */
  dateLabel: string;
  people: (Pick<User, "id" | "name" | "email" | "role"> & { date: Date })[];
}

export function PeopleTable({ label, dateLabel, people }: Props) {
  const t = useTranslations();
  const locale = useLocale();
  const format = useFormatter();
  return (
    <Table label={label}>
      <thead>
        <tr>
          <th>{t("account.fields.name")}</th>
          <th>{t("account.fields.email")}</th>
          <th>{t("admin.people.role")}</th>
          <th>{dateLabel}</th>
        </tr>
      </thead>
      <tbody className="whitespace-nowrap">
        {people.map(({ id, name, email, role, date }) => (
          <tr key={id}>
            <td>
              <a className="link" href={`/${locale}/admin/users/${id}`}>
                {name}
              </a>
            </td>
            <td>{email}</td>
            <td>{t(`account.roles.${role}`)}</td>
            <td>{format.dateTime(date, { dateStyle: "medium" })}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
