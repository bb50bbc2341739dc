import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SessionWait } from "@/lib/sql/steps";
import { SessionName } from "./session-name";

type Need = "row" | "key" | "table" | "advisory" | "transaction" | "snapshot" | "page" | "other";

const NEEDS: Record<string, Need> = {
  relation: "table",
  tuple: "row",
  transactionid: "row",
  virtualxid: "transaction",
  advisory: "advisory",
  SafeSnapshot: "snapshot",
  BufferPin: "page",
};

function needOf({ type, relation, isKey }: SessionWait): Need {
  const need = isKey ? "key" : (NEEDS[type] ?? "other");
  if (relation !== null) return need;
  if (need === "row") return "transaction";
  return need === "table" ? "other" : need;
}

interface WaitSentenceProps {
  when: "now" | "before";
  session: string;
  wait: SessionWait;
  names: readonly string[];
}

/** Says who waits for whom and on what: as it goes on, or afterwards. */
export function WaitSentence({ when, session, wait, names }: WaitSentenceProps): ReactNode {
  const t = useTranslations("sessions.wait");
  const format = useFormatter();
  const { blockedBy, relation, mode, type } = wait;
  const chip = (name: string) => <SessionName key={name} name={name} names={names} />;
  return t.rich(when, {
    count: blockedBy.length,
    need: t(`need.${needOf(wait)}`, { relation: relation ?? "", mode: mode ?? type }),
    session: () => chip(session),
    blockers: () => format.list(blockedBy.map(chip)),
  });
}
