import { useTranslations } from "next-intl";
import { InLanguage } from "@/components/i18n/in-language";
import { LocalTime } from "@/components/ui/local-time";
import type { Pace } from "@/lib/classes/pace";
import { GRID_ANCHOR } from "../addresses";

/** The work that the class has finished over time, against the steps in which it falls due. */
export function PaceChart({ pace, students }: { pace: Pace; students: number }) {
  const t = useTranslations("homework.glance");
  const { from, to, now, done, due, dates, doneByNow, dueByNow } = pace;
  const x = (at: number) => ((100 * (at - from)) / (to - from)).toFixed(2);
  const y = (share: number) => (100 - 100 * share).toFixed(2);
  const doneLine = `M0 100${done.map(({ at, share }) => `L${x(at)} ${y(share)}`).join("")}`;
  const dueLine = `M0 100${due.map(({ at, share }) => `H${x(at)}V${y(share)}`).join("")}H100`;
  const last = due.at(-1)?.at ?? to;
  // Rounded down, so that 100% means all of it.
  const percent = (share: number) => ({ percent: Math.floor(100 * share + 1e-9) });
  const [doneWords, dueWords] = [t("done", percent(doneByNow)), t("due", percent(dueByNow))];

  return (
    <div className="min-w-0 flex-[2] basis-96 space-y-1.5">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
        <h2 className="mr-auto font-semibold">{t("pace")}</h2>
        <p className="flex items-center gap-1.5 text-xs">
          <span className="w-4 border-success border-t-2" />
          {doneWords}
        </p>
        <p className="flex items-center gap-1.5 text-xs">
          <span className="w-4 border-muted border-t-2 border-dashed" />
          {dueWords}
        </p>
      </div>
      <div className="grid grid-cols-[auto_1fr] gap-x-2 gap-y-1 pt-4 text-muted text-xs">
        <div aria-hidden className="-my-2 flex flex-col justify-between text-right">
          <span>100%</span>
          <span>0</span>
        </div>
        <div className="relative h-20 border-b border-l">
          <svg
            role="img"
            aria-label={`${t("pace")}. ${doneWords}. ${dueWords}.`}
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            fill="none"
            className="size-full! overflow-visible *:[vector-effect:non-scaling-stroke]"
          >
            <path d={`${doneLine}V100Z`} className="fill-success-soft" />
            <path d={dueLine} strokeWidth={1.5} strokeDasharray="4 3" className="stroke-muted" />
            <path d={doneLine} strokeWidth={2} strokeLinejoin="round" className="stroke-success" />
          </svg>
          {now <= to && (
            <div className="absolute -top-4 bottom-0 border-accent border-l" style={{ left: `${x(now)}%` }}>
              <span className={`absolute px-1 text-accent leading-none ${now - from > to - now ? "right-0" : ""}`}>
                {t("now")}
              </span>
            </div>
          )}
        </div>
        <p className="col-start-2 flex justify-between">
          <LocalTime at={from} dateOnly />
          <span style={{ marginRight: `${100 - Number(x(last))}%` }}>
            <LocalTime at={last} dateOnly />
          </span>
        </p>
      </div>
      <details className="text-xs">
        <summary className="w-fit py-1 text-muted">{t("dates")}</summary>
        <ul className="divide-y">
          {dates.map(({ column, at, finished }) => (
            <li key={column.key} className="flex gap-x-3 py-1.5">
              <span className="text-muted">
                <LocalTime at={at} dateOnly />
              </span>
              <a
                href={`?${new URLSearchParams({ lesson: column.lesson.id })}#${GRID_ANCHOR}`}
                className="link wrap-anywhere mr-auto"
              >
                <InLanguage text={column.lesson.title} />
              </a>
              <span className="shrink-0">{t("finished", { finished, students })}</span>
            </li>
          ))}
        </ul>
      </details>
    </div>
  );
}
