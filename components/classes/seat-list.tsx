import { useTranslations } from "next-intl";
import { useAccessName } from "@/components/account/use-access-name";
import { Badge } from "@/components/ui/badge";
import type { Waiting } from "@/lib/access/seat-queue";
import type { Seats } from "@/lib/access/seating";

export function SeatList({ seats, waiting }: { seats: Seats[]; waiting: Waiting[] }) {
  const t = useTranslations("classes.seats");
  const nameOf = useAccessName();
  if (seats.length === 0) return <p className="text-muted text-sm">{t("none")}</p>;
  return (
    <ul className="space-y-1 text-sm">
      {seats.map(({ classId, courseId, seats, taken }) => {
        const count = waiting.filter((one) => one.classId === classId && one.courseId === courseId).length;
        return (
          <li key={courseId}>
            {t("line", { course: nameOf(courseId), taken, seats })}{" "}
            {count > 0 && <Badge tone="warning">{t("waiting", { count })}</Badge>}
          </li>
        );
      })}
    </ul>
  );
}
