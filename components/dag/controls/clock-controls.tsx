import { ChevronDown, Clock, ToggleLeft, ToggleRight } from "lucide-react";
import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";
import { Menu, MenuItem } from "@/components/ui/menu";
import { shortInstant } from "../instants";
import { useLab } from "../session/lab-context";

const STEPS = ["1h", "1d", "7d"] as const;

/** The schedule's switch, and the way to let time pass so that it fires. */
export function ClockControls({ onCustom }: { onCustom: () => void }) {
  const t = useTranslations("dag.advance");
  const { dag, present, act, busy } = useLab();
  const loaded = dag && present.dags.get(dag.dagId);
  const on = loaded?.scheduleOn ?? false;
  const next = on ? (loaded?.nextRunAfter ?? null) : null;
  return (
    <>
      <Button
        variant="ghost"
        size="sm"
        role="switch"
        aria-checked={on}
        aria-disabled={busy}
        disabled={!dag}
        title={dag?.scheduleText ?? undefined}
        onClick={() => act({ type: "schedule", dagId: dag?.dagId, on: !on })}
      >
        {on ? (
          <ToggleRight className="size-5 text-accent [&>circle]:fill-current" />
        ) : (
          <ToggleLeft className="size-5" />
        )}
        {t("schedule")}
      </Button>
      <Menu
        label={t("title")}
        trigger={
          <>
            <Clock className="@max-md:hidden" />
            {t("clock")}
            <ChevronDown className="-mx-0.5 size-3" />
          </>
        }
      >
        {next !== null && (
          <MenuItem disabled={busy} onClick={() => act({ type: "advance", to: new Date(next).toISOString() })}>
            {t("next", { time: shortInstant(next) })}
          </MenuItem>
        )}
        {STEPS.map((by) => (
          <MenuItem key={by} disabled={busy} onClick={() => act({ type: "advance", by })}>
            {t(by)}
          </MenuItem>
        ))}
        <MenuItem onClick={onCustom}>{t("custom")}</MenuItem>
      </Menu>
    </>
  );
}
