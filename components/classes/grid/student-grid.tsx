import { clsx } from "clsx";
import { useLocale, useTranslations } from "next-intl";
import { Table } from "@/components/ui/table";
import { type GridColumn, type StudentRow, titleOf } from "@/lib/classes/grid";
import type { GridQuery } from "@/lib/classes/grid-view";
import { inLanguage } from "@/lib/content/languages";
import { studentPath } from "../addresses";
import { LocalTime } from "../local-time";
import { markAttributes, markText, useCellWords } from "./mark";

interface Props {
  classId: string;
  columns: GridColumn[];
  rows: StudentRow[];
  query: GridQuery;
}

const cellClass = ({ exercise }: GridColumn) => (exercise ? "grid-cell" : "grid-lesson");

export function StudentGrid({ classId, columns, rows, query }: Props) {
  const t = useTranslations("classes.grid");
  const locale = useLocale();
  const inWords = useCellWords();
  return (
    <Table dense label={t("label")} className="class-grid max-h-[85dvh]">
      <thead>
        <tr>
          <SortHeader query={query} sort="name" title={t("student")} className="grid-name" />
          <SortHeader query={query} sort="passed" title={t("passed")} className="grid-cell" look="grid-upright" />
          {columns.map((column) => (
            <SortHeader
              key={column.key}
              query={query}
              sort={column.key}
              title={inLanguage(titleOf(column), locale)}
              className={cellClass(column)}
              look={clsx("grid-upright", column.exercise ? "font-normal" : "text-ink")}
            />
          ))}
          <SortHeader query={query} sort="active" title={t("active")} className="border-l" />
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, name, email, passed, activeAt, entries }) => (
          <tr key={id}>
            <th scope="row" className="grid-name">
              <a href={studentPath(locale, classId, id)} title={`${name}, ${email}`} className="group block">
                <span className="block truncate group-hover:underline">{name}</span>
                <span className="block truncate font-normal text-muted text-xs">{email}</span>
              </a>
            </th>
            <td className="grid-cell font-medium">{passed}</td>
            {entries.map((entry) => {
              const words = inWords(entry);
              const { exercise, key } = entry.column;
              return (
                <td key={key} className={cellClass(entry.column)}>
                  {exercise && entry.attempts > 0 ? (
                    // Out of the tab order, which would take thousands of presses: the name leads to the same attempts.
                    <a
                      href={studentPath(locale, classId, id, exercise.id)}
                      tabIndex={-1}
                      title={words}
                      aria-label={words}
                      {...markAttributes(entry)}
                    >
                      {markText(entry)}
                    </a>
                  ) : (
                    <span role="img" title={words} {...markAttributes(entry)} />
                  )}
                </td>
              );
            })}
            <td className="border-l text-muted">{activeAt === null ? t("never") : <LocalTime at={activeAt} />}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

interface SortHeaderProps {
  query: GridQuery;
  sort: string;
  title: string;
  className: string;
  /** The link's classes. */
  look?: string;
}

function SortHeader({ query, sort, title, className, look }: SortHeaderProps) {
  const order = query.sort === sort ? query.order : null;
  const href = `?${new URLSearchParams({ ...query, sort, order: order === "asc" ? "desc" : "asc" })}`;
  return (
    <th scope="col" className={className} aria-sort={order ? `${order}ending` : undefined}>
      <a href={href} title={title} className={clsx("hover:underline", look)}>
        {title}
      </a>
      {order && (
        <span aria-hidden className={clsx("text-accent", look ? "block" : "ml-1")}>
          {order === "asc" ? "↑" : "↓"}
        </span>
      )}
    </th>
  );
}
