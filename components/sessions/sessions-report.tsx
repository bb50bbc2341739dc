import { useTranslations } from "next-intl";
import { useMemo } from "react";
import { Notice } from "@/components/ui/notice";
import type { SessionsReport } from "@/lib/sql/steps";
import { SessionName } from "./session-name";
import { hasColumns, SessionsTimeline } from "./timeline";
import { WaitSentence } from "./wait-sentence";

/** What a plain sandbox shows of a script with sessions: every step, and then what the script has left open. */
export function SessionsReportView({ report, script }: { report: SessionsReport; script: string }) {
  const t = useTranslations("sessions.left");
  const { steps, events, sessions } = report;
  const names = [...new Set([...steps, ...events.map(({ step }) => step)].map(({ session }) => session))];
  // A statement of an earlier run can end in this one, and has no place in its script.
  const places = useMemo(() => new Map(steps.map(({ id }, index) => [id, { number: index + 1 }])), [steps]);
  const unfinished = sessions.filter(({ waiting, transaction }) => waiting || transaction !== "idle");

  return (
    <div className="@container space-y-3">
      {events.length > 0 && (
        <div className="overflow-clip rounded-control border">
          {hasColumns(names) && (
            <div aria-hidden className="session-heads @max-2xl:hidden!">
              {names.map((name) => (
                <div key={name}>
                  <SessionName name={name} names={names} />
                </div>
              ))}
            </div>
          )}
          <SessionsTimeline
            names={names}
            log={events}
            placeOf={({ id }) => places.get(id)}
            scriptOf={({ id }) => (places.has(id) ? script : undefined)}
          />
        </div>
      )}
      {unfinished.length > 0 && (
        <Notice tone="warning" title={t("title")}>
          <ul className="space-y-1">
            {unfinished.map(({ name, waiting, transaction, queued }) => (
              <li key={name}>
                {waiting ? (
                  <WaitSentence when="now" session={name} wait={waiting.wait} names={names} />
                ) : (
                  t.rich("transaction", { session: () => <SessionName name={name} names={names} />, transaction })
                )}
                {queued.length > 0 && ` ${t("queued", { count: queued.length })}`}
              </li>
            ))}
          </ul>
          <p className="mt-1.5">{t("advice")}</p>
        </Notice>
      )}
    </div>
  );
}
