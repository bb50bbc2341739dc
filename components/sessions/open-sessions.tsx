import { useTranslations } from "next-intl";
import { type ReactNode, use, useEffectEvent, useLayoutEffect, useState } from "react";
import { CopyFilesContext } from "@/components/sandbox/copy-files";
import { Notice } from "@/components/ui/notice";
import { browserLab } from "@/lib/lab/browser-lab";
import { CONSOLES, sessionPlanOf } from "@/lib/sql/session-plan";
import { LiveSessions } from "./live-sessions";
import type { SessionsProps } from "./sessions-props";
import { SessionsStore } from "./sessions-store";

/** Gives the consoles a database that lives as long as the component. It loads nothing until it is used. */
export function OpenSessions(props: SessionsProps): ReactNode {
  const t = useTranslations("sessions");
  const [{ script, dataset, prepare, clock, played }] = useState(props);
  const [plan] = useState(() => sessionPlanOf(script));
  const [store, setStore] = useState<SessionsStore>();
  const filesOf = use(CopyFilesContext);
  const presentFiles = useEffectEvent((text: string) => filesOf?.(text));

  useLayoutEffect(() => {
    if (plan.fault) return;
    const opened = new SessionsStore(browserLab().sandbox({ dataset, prepare, clock }), plan, presentFiles);
    if (played) opened.playTo(played);
    setStore(opened);
    return () => opened.close();
  }, [plan, dataset, prepare, clock, played]);

  if (!plan.fault) return store && <LiveSessions {...props} store={store} />;
  return (
    <Notice tone="danger" className="m-3 self-start">
      {plan.fault.kind === "line"
        ? t("badLine", { line: plan.fault.line })
        : t("badCount", { count: plan.names.length, ...CONSOLES })}
    </Notice>
  );
}
