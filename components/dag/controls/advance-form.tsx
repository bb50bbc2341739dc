import { useTranslations } from "next-intl";
import { type SubmitEvent, useState } from "react";
import { Button } from "@/components/ui/button";
import { DAY } from "@/lib/airflow/time";
import { shortInstant } from "../instants";
import { useLab } from "../session/lab-context";
import { InstantField, isInstant } from "./instant-field";

export function AdvanceForm({ onDone }: { onDone: () => void }) {
  const t = useTranslations("dag");
  const { now, act, busy } = useLab();
  const [to, setTo] = useState(shortInstant(now - (now % DAY) + DAY));
  const [sent, setSent] = useState(false);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    setSent(true);
    if (!isInstant(to) || busy) return;
    act({ type: "advance", to });
    onDone();
  }

  return (
    <form onSubmit={submit} className="space-y-4">
      <InstantField
        data-autofocus
        label={t("advance.to")}
        hint={t("advance.now", { time: shortInstant(now) })}
        error={sent && !isInstant(to) && t("badInstant")}
        value={to}
        onChange={setTo}
      />
      <Button type="submit" variant="primary" aria-disabled={busy}>
        {t("advance.submit")}
      </Button>
    </form>
  );
}
