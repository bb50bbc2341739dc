import { useTranslations } from "next-intl";
import { type SubmitEvent, useState } from "react";
import { Button } from "@/components/ui/button";
import { Checkbox, Field, Select } from "@/components/ui/field";
import { DEFAULT_START } from "@/lib/airflow/setup";
import { DAY, parseInstant } from "@/lib/airflow/time";
import { dayOf } from "../instants";
import { useLab } from "../session/lab-context";
import { InstantField, isInstant } from "./instant-field";

const REPROCESS = ["none", "failed", "completed"] as const;

export function BackfillForm({ onDone }: { onDone: () => void }) {
  const t = useTranslations("dag");
  const { dag, now, setup, act, busy } = useLab();
  const start = parseInstant(setup.start ?? DEFAULT_START);
  const first = Math.max(dag?.startDate ?? start, start - 6 * DAY);
  const [from, setFrom] = useState(dayOf(first));
  const [to, setTo] = useState(dayOf(first + 6 * DAY));
  const [reprocess, setReprocess] = useState<(typeof REPROCESS)[number]>();
  const [maxActiveRuns, setMaxActiveRuns] = useState("10");
  const [backwards, setBackwards] = useState(false);
  const [sent, setSent] = useState(false);
  const advance = parseInstant(to) >= now;

  function submit(event: SubmitEvent) {
    event.preventDefault();
    setSent(true);
    if (!isInstant(from) || !isInstant(to) || busy) return;
    const settings = { reprocess, backwards, advance, maxActiveRuns: Number(maxActiveRuns) };
    act({ type: "backfill", dagId: dag?.dagId, from, to, ...settings });
    onDone();
  }

  return (
    <form onSubmit={submit} className="space-y-4">
      <p className="text-muted">{t("backfill.intro")}</p>
      <div className="grid gap-3 sm:grid-cols-2">
        <InstantField
          data-autofocus
          label={t("backfill.from")}
          value={from}
          onChange={setFrom}
          error={sent && !isInstant(from) && t("badInstant")}
        />
        <InstantField
          label={t("backfill.to")}
          value={to}
          onChange={setTo}
          error={sent && !isInstant(to) && t("badInstant")}
        />
      </div>
      <Select
        label={t("backfill.reprocess.label")}
        onChange={({ target }) => setReprocess(REPROCESS[target.selectedIndex])}
      >
        {REPROCESS.map((choice) => (
          <option key={choice} value={choice}>
            {t(`backfill.reprocess.${choice}`)}
          </option>
        ))}
      </Select>
      <Field
        type="number"
        min={1}
        max={1000}
        required
        label={t("backfill.atOnce")}
        value={maxActiveRuns}
        onChange={({ target }) => setMaxActiveRuns(target.value)}
      />
      <Checkbox
        label={t("backfill.backwards")}
        checked={backwards}
        onChange={({ target }) => setBackwards(target.checked)}
      />
      {advance && <p className="text-muted text-xs">{t("backfill.ahead")}</p>}
      <Button type="submit" variant="primary" aria-disabled={busy} className="flex">
        {t("backfill.submit")}
      </Button>
    </form>
  );
}
