import { useLocale, useTranslations } from "next-intl";
import type { Seats } from "@/lib/classes/seating";
import { inLanguage } from "@/lib/content/languages";
import { site } from "@/lib/server/site";

export function SeatList({ seats }: { seats: Seats[] }) {
  const t = useTranslations("classes.seats");
  const locale = useLocale();
  if (seats.length === 0) return <p className="text-muted text-sm">{t("none")}</p>;
  return (
    <ul className="space-y-1 text-sm">
      {seats.map(({ courseId, seats, taken }) => {
        const title = site().content.current.courseById(courseId)?.title;
        return (
          <li key={courseId}>{t("line", { course: title ? inLanguage(title, locale) : courseId, taken, seats })}</li>
        );
      })}
    </ul>
  );
}
