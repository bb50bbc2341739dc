import { useFormatter, useTranslations } from "next-intl";
import { AddressBadge } from "@/components/account/address-badge";
import { useLanguage } from "@/components/i18n/use-language";
import { Table } from "@/components/ui/table";
import type { User } from "@/lib/accounts/people";

interface Props {
  label: string;
  /** What each person's `date` is. */
  dateLabel: string;
  people: (Pick<User, "id" | "name" | "email" | "emailConfirmedAt" | "role"> & { date: Date })[];
}

export function PeopleTable({ label, dateLabel, people }: Props) {
  const t = useTranslations();
  const locale = useLanguage();
  const format = useFormatter();
  return (
    <Table
      label={label}
      columns={[t("account.fields.name"), t("account.fields.email"), t("admin.people.role"), dateLabel]}
    >
      <tbody>
        {people.map(({ id, name, email, emailConfirmedAt, role, date }) => (
          <tr key={id}>
            <td className="wrap-anywhere min-w-36">
              <a className="link line-clamp-2 w-fit" title={name} href={`/${locale}/admin/users/${id}`}>
                {name}
              </a>
            </td>
            <td className="wrap-anywhere min-w-48">
              {email} <AddressBadge confirmed={emailConfirmedAt !== null} />
            </td>
            <td>{t(`account.roles.${role}`)}</td>
            <td className="whitespace-nowrap">{format.dateTime(date, { dateStyle: "medium" })}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
