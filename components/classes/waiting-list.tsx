import { useTranslations } from "next-intl";
import { AddressBadge } from "@/components/account/address-badge";
import { useAccessName } from "@/components/account/use-access-name";
import { useLanguage } from "@/components/i18n/use-language";
import type { Waiting } from "@/lib/access/seat-queue";
import { studentPath } from "./addresses";

/** For staff: who waits for a seat on each course, in the order that they will get one. */
export function WaitingList({ waiting }: { waiting: Waiting[] }) {
  const t = useTranslations("classes.seats");
  const locale = useLanguage();
  const nameOf = useAccessName();
  return [...new Set(waiting.map(({ courseId }) => courseId))].map((courseId) => {
    const queue = waiting.filter((one) => one.courseId === courseId);
    const title = t("queue", { course: nameOf(courseId) });
    return (
      <div key={courseId} className="space-y-2 text-sm">
        <h3 className="font-medium">{title}</h3>
        <ol aria-label={title} className="wrap-anywhere max-h-72 list-inside list-decimal space-y-1 overflow-y-auto">
          {queue.map(({ classId, userId, name, email, emailConfirmed }) => (
            <li key={userId}>
              <a className="link" href={studentPath(locale, classId, userId)}>
                {name}
              </a>{" "}
              <span className="text-muted">{email}</span> <AddressBadge confirmed={emailConfirmed} />
            </li>
          ))}
        </ol>
      </div>
    );
  });
}
