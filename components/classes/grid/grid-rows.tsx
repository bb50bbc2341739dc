"use client";

import { BadgeCheck, CircleQuestionMark } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { useLanguage } from "@/components/i18n/use-language";
import { LocalTime } from "@/components/ui/local-time";
import { pointsInWords, reasonInWords } from "@/lib/classes/points-words";
import { studentPath } from "../addresses";
import { PointsFigure } from "../homework/points-figure";
import { type Marked, markAttributes, markText, useCellWords } from "./mark";
import type { PackedRows } from "./pack-rows";

interface Props extends PackedRows {
  classId: string;
  columns: { key: string; exerciseId: string | undefined; className: string }[];
}

/** A client component only for its size: the markup of a server component is sent twice, as HTML and as data. */
export function GridRows({ classId, columns, marks, rows }: Props) {
  const t = useTranslations("classes.grid");
  const locale = useLanguage();
  const inWords = useCellWords();
  const tPoints = useTranslations("homework.points");
  const format = useFormatter();
  const pointsWords = ({ points }: Marked) =>
    points ? [pointsInWords(tPoints, points), ...("why" in points ? [reasonInWords(tPoints, points)] : [])] : [];
  const looks = marks.map((mark) => ({
    words: [inWords(mark), ...pointsWords(mark)].join(". "),
    lessonPoints: mark.points && !("why" in mark.points) && format.number(mark.points.earned),
    attributes: markAttributes(mark),
    text: markText(mark),
    hasAttempts: Boolean(mark.attempts),
  }));
  return (
    <tbody>
      {rows.map(({ id, name, email, emailConfirmed, passed, points, activeAt, places }) => (
        <tr key={id}>
          <th scope="row" className="grid-name">
            <a href={studentPath(locale, classId, id)} title={`${name}, ${email}`} className="group block">
              <span className="block truncate group-hover:underline">{name}</span>
              <span className="flex items-center gap-1 font-normal text-muted text-xs">
                <span className="truncate">{email}</span>
                <AddressSign confirmed={emailConfirmed} />
              </span>
            </a>
          </th>
          {points && (
            <td className="whitespace-nowrap text-right">
              <a href={`${studentPath(locale, classId, id)}#points`} tabIndex={-1} className="hover:underline">
                <PointsFigure points={points} />
              </a>
            </td>
          )}
          <td className="grid-cell font-medium">{passed}</td>
          {places.map((place, index) => {
            const [column, look] = [columns[index], looks[place]];
            if (!column || !look) return null;
            return (
              <td key={column.key} className={column.className}>
                {look.hasAttempts ? (
                  // Out of the tab order, which would take thousands of presses: the name leads to the same attempts.
                  <a
                    href={studentPath(locale, classId, id, column.exerciseId)}
                    tabIndex={-1}
                    title={look.words}
                    aria-label={look.words}
                    {...look.attributes}
                  >
                    {look.text}
                  </a>
                ) : (
                  <span role="img" title={look.words} {...look.attributes} />
                )}
                {look.lessonPoints && (
                  <span aria-hidden className="mr-1.5 inline-block min-w-6 text-right align-middle text-ink text-xs">
                    {look.lessonPoints}
                  </span>
                )}
              </td>
            );
          })}
          <td className="border-l text-muted">{activeAt === null ? t("never") : <LocalTime at={activeAt} />}</td>
        </tr>
      ))}
    </tbody>
  );
}

/** The column has no room for a badge. */
function AddressSign({ confirmed }: { confirmed: boolean }) {
  const words = useTranslations("classes.grid")(confirmed ? "addressConfirmed" : "addressUnconfirmed");
  return (
    <span role="img" aria-label={words} title={words}>
      {confirmed ? (
        <BadgeCheck className="size-3.5 text-success" />
      ) : (
        <CircleQuestionMark className="size-3.5 text-warning" />
      )}
    </span>
  );
}
