import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import { Notice } from "@/components/ui/notice";
import { Table } from "@/components/ui/table";
import type { Known } from "@/lib/classes/roster/invitations";
import type { Roster } from "@/lib/classes/roster/read-roster";

const SHOWN = { people: 500, skipped: 50 };

/** What was understood, and what was not. */
export function RosterPreview({ roster: { people, skipped }, known }: { roster: Roster; known: Map<string, Known> }) {
  const t = useTranslations("staff.roster");
  const fresh = people.filter(({ email }) => !known.has(email)).length;
  const more = (count: number) => count > 0 && <p className="text-muted text-sm">{t("more", { count })}</p>;
  return (
    <>
      <p role="status" className="font-medium text-sm">
        {t("found", { count: people.length, fresh })}
      </p>
      {people.length > 0 && (
        <Table label={t("understood")} dense className="max-h-72" columns={[t("email"), t("name"), t("status")]}>
          <tbody>
            {people.slice(0, SHOWN.people).map(({ email, name }) => (
              <tr key={email}>
                <td>{email}</td>
                <td>{name}</td>
                <td>
                  <Badge tone={known.has(email) ? "neutral" : "accent"}>
                    {t(`known.${known.get(email) ?? "new"}`)}
                  </Badge>
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      {more(people.length - SHOWN.people)}
      {skipped.length > 0 && (
        <Notice tone="warning" title={t("skipped", { count: skipped.length })}>
          <ul>
            {[...new Set(skipped.slice(0, SHOWN.skipped).map(({ why, ...where }) => t(`why.${why}`, where)))].map(
              (line) => (
                <li key={line}>{line}</li>
              ),
            )}
          </ul>
          {more(skipped.length - SHOWN.skipped)}
        </Notice>
      )}
    </>
  );
}
