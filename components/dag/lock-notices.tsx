import { useTranslations } from "next-intl";
import { useWords } from "@/components/i18n/use-words";
import { Button } from "@/components/ui/button";
import { keepFocus } from "@/components/ui/keep-focus";
import { Notice } from "@/components/ui/notice";
import { Sentence } from "@/components/ui/sentence";
import { witnesses } from "@/lib/airflow/causes";
import type { History } from "@/lib/airflow/history";
import type { Blocked } from "@/lib/airflow/hold-ups";
import { presentHoldUp } from "@/lib/airflow/instance-history";
import { waitValues } from "@/lib/airflow/wording/locks";
import { reason, who } from "@/lib/airflow/wording/phrases";
import type { Wording } from "@/lib/i18n/wording";
import { useLab } from "./session/lab-context";

function heldUpIn({ runs }: History) {
  return runs
    .flatMap((run) => (run.endedAt === null ? run.instances : []))
    .flatMap((instance) => {
      const holdUp = presentHoldUp(instance);
      return holdUp ? { ...instance, holdUp } : [];
    });
}

/** Tells the learner, above every tab, about a lock wait or a pause that only they can end. */
export function LockNotices({ handWait, onResume }: { handWait: Blocked | null; onResume: () => void }) {
  const t = useTranslations("dag.locks");
  const words = useWords();
  const { present, busy } = useLab();
  const heldUp = heldUpIn(present);
  const paused = heldUp.filter(({ holdUp }) => holdUp.kind === "paused");
  const blocked = heldUp.filter(
    ({ holdUp }) => holdUp.kind === "lock-wait" && holdUp.blockers.some(({ kind }) => kind === "console"),
  );
  const advisory = blocked.some(({ holdUp }) => holdUp.kind === "lock-wait" && holdUp.lock.type === "advisory");

  const sentences: Wording[] = [];
  if (blocked.length > 0) sentences.push(reason("hand.blocks", { ...who(witnesses(blocked)), advisory }));
  if (handWait) sentences.push(reason("hand.waits", waitValues(handWait)));
  else if (paused.length > 0) sentences.push(reason("paused", who(witnesses(paused))));
  if (sentences.length === 0) return null;

  const button = (
    <Button size="sm" aria-disabled={busy} onClick={onResume}>
      {t(paused.length > 0 ? "resume" : "advance")}
    </Button>
  );
  return (
    <div onClickCapture={keepFocus} className="shrink-0 border-b">
      <Notice
        tone="warning"
        className="rounded-none! py-2! text-xs!"
        action={(handWait || paused.length > 0) && button}
      >
        <Sentence text={words(sentences)} />
      </Notice>
    </div>
  );
}
