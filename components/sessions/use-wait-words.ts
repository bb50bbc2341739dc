import { useFormatter, useTranslations } from "next-intl";
import type { Wait } from "@/lib/sql/steps";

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

function needOf({ type, relation, isKey }: Wait): Need {
  const need = isKey ? "key" : (NEEDS[type] ?? "other");
  if (relation !== null) return need;
  if (need === "row") return "transaction";
  return need === "table" ? "other" : need;
}

/** Says in a sentence who waits for whom and on what: as it goes on, or afterwards. */
export function useWaitWords(): (when: "now" | "before", session: string, wait: Wait) => string {
  const t = useTranslations("sessions.wait");
  const format = useFormatter();
  return (when, session, wait) => {
    const { blockedBy, relation, mode, type } = wait;
    const need = t(`need.${needOf(wait)}`, { relation: relation ?? "", mode: mode ?? type });
    return t(when, { session, count: blockedBy.length, blockers: format.list(blockedBy), need });
  };
}
