import { CalendarDays, CalendarRange, Zap } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { StopButton } from "@/components/sandbox/stop-button";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useBackCloses } from "@/components/ui/use-back-closes";
import type { Action } from "@/lib/airflow/actions";
import { parseInstant } from "@/lib/airflow/time";
import { useFaults } from "../faults";
import { shortInstant } from "../instants";
import { useLab } from "../session/lab-context";
import type { LabStore } from "../session/lab-store";
import { AdvanceForm } from "./advance-form";
import { ArrivalFields } from "./arrival-fields";
import { BackfillForm } from "./backfill-form";
import { ClockControls } from "./clock-controls";
import { FaultForm } from "./fault-form";
import { TriggerButton } from "./trigger-button";
import { TriggerForm } from "./trigger-form";
import { goingAlong, type TriggerOptions } from "./trigger-options";

interface ToolbarProps {
  store: LabStore;
  options: TriggerOptions;
  onOptions: (options: TriggerOptions) => void;
  onTrigger: (options: TriggerOptions, before?: Action[]) => void;
}

/** A button that waits is `aria-disabled`, since a `disabled` one would drop the keyboard's focus. */
export function Toolbar({ store, options, onOptions, onTrigger }: ToolbarProps) {
  const t = useTranslations("dag");
  const { busy, offers, setup, dag, dags } = useLab();
  const [form, setForm] = useState<"options" | "backfill" | "advance" | "faults" | null>(null);
  const [arrivals, setArrivals] = useState(setup.arrivals ?? {});
  const close = () => setForm(null);
  useBackCloses(form !== null, close);
  const broken = useFaults().length + Object.values(arrivals).filter((arrival) => arrival !== "on-time").length;
  const date = options.date === null ? t("options.noDateShort") : shortInstant(parseInstant(options.date));
  const summary = [date, ...goingAlong(options, { dag, dags })].join(" + ");

  return (
    <div className="dag-toolbar">
      <TriggerButton aria-disabled={busy} onClick={() => onTrigger(options)} />
      {offers("options") && (
        <Button
          size="sm"
          aria-label={`${t("options.title")}: ${summary}`}
          className="max-w-full"
          title={t("options.title")}
          onClick={() => setForm("options")}
        >
          <CalendarDays className="@max-md:hidden" />
          <span className="truncate tabular-nums">{summary}</span>
        </Button>
      )}
      <span className="min-w-18 flex-1">{busy && <StopButton onStop={() => store.stop()} />}</span>
      <div className="flex flex-wrap items-center empty:hidden @max-md:-mx-1.5 @max-md:[&_.button]:gap-1 @max-md:[&_.button]:px-1">
        {offers("faults") && (
          <Button variant="ghost" size="sm" disabled={!dag} onClick={() => setForm("faults")}>
            <Zap className="@max-md:hidden" />
            {t("faults.title")}
            {broken > 0 && (
              <Badge tone="warning" className="-my-1 px-1.5">
                {broken}
              </Badge>
            )}
          </Button>
        )}
        {offers("backfill") && (
          <Button variant="ghost" size="sm" disabled={!dag} onClick={() => setForm("backfill")}>
            <CalendarRange className="@max-md:hidden" />
            {t("backfill.title")}
          </Button>
        )}
        {offers("schedule") && <ClockControls onCustom={() => setForm("advance")} />}
      </div>

      <Dialog open={form !== null} onClose={close} title={form && t(`${form}.title`)}>
        {form === "options" && (
          <TriggerForm
            options={options}
            onSubmit={(chosen) => {
              close();
              onOptions(chosen);
              onTrigger(chosen);
            }}
          />
        )}
        {form === "backfill" && <BackfillForm onDone={close} />}
        {form === "advance" && <AdvanceForm onDone={close} />}
        {form === "faults" && (
          <FaultForm
            unbroken={broken === 0}
            onTrigger={(before) => {
              close();
              onTrigger(options, before);
            }}
          >
            <ArrivalFields arrivals={arrivals} onChange={setArrivals} />
          </FaultForm>
        )}
      </Dialog>
    </div>
  );
}
