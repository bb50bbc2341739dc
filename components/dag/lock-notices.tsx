import { useTranslations } from "next-intl";
import { useWords } from "@/components/i18n/use-words";
import { Button } from "@/components/ui/button";
import { keepFocus } from "@/components/ui/keep-focus";
import { Notice } from "@/components/ui/notice";
import { Sentence } from "@/components/ui/sentence";
import { witnesses } from "@/lib/airflow/causes";
import type { History, InstanceHistory } from "@/lib/airflow/history";
import type { Blocked } from "@/lib/airflow/hold-ups";
import { presentHoldUp } from "@/lib/airflow/run-history";
import { waitValues } from "@/lib/airflow/wording/locks";
import { reason, who } from "@/lib/airflow/wording/phrases";
import { useLab } from "./session/lab-context";

function heldByHand({ runs }: History): InstanceHistory[] {
  return runs
    .flatMap((run) => (run.endedAt === null ? run.instances : []))
    .filter((instance) => {
      const holdUp = presentHoldUp(instance);
      return holdUp?.kind === "lock-wait" && holdUp.blockers.some(({ kind }) => kind === "console");
    });
}

const look = "shrink-0 rounded-none! border-b py-2! text-xs!";

/** Says so, whichever tab is open, while the SQL tab and a task are in each other's way. */
export function LockNotices({ handWait, onAdvance }: { handWait: Blocked | null; onAdvance: () => void }) {
  const t = useTranslations("dag.locks");
  const words = useWords();
  const { present, busy } = useLab();
  const held = heldByHand(present);
  return (
    <>
      {held.length > 0 && (
        <Notice tone="warning" className={look}>
          <Sentence text={words(reason("hand.blocks", who(witnesses(held))))} />
        </Notice>
      )}
      {handWait && (
        <Notice
          tone="warning"
          className={look}
          action={
            <span onClickCapture={keepFocus}>
              <Button size="sm" aria-disabled={busy} onClick={onAdvance}>
                {t("advance")}
              </Button>
            </span>
          }
        >
          <Sentence text={words(reason("hand.waits", waitValues(handWait)))} />
        </Notice>
      )}
    </>
  );
}
