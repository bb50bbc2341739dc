import { ChevronDown, RotateCw } from "lucide-react";
import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";
import { Menu, MenuItem } from "@/components/ui/menu";
import type { RunKey } from "@/lib/airflow/events";
import { useLab } from "../session/lab-context";
import { StateIcon } from "../state-badge";

const trigger = (label: string) => (
  <>
    {label}
    <ChevronDown className="-mx-0.5 size-3" />
  </>
);

/** Clear and mark, for a task instance or, without `taskId`, for the whole run. */
export function ClearAndMark({ target }: { target: RunKey & { taskId?: string; mapIndex?: number } }) {
  const t = useTranslations("dag.actions");
  const { offers, act, busy } = useLab();
  return (
    <>
      {offers("clear") &&
        (target.taskId === undefined ? (
          <Button
            variant="ghost"
            size="sm"
            title={t("againHint")}
            aria-disabled={busy}
            onClick={() => act({ type: "clear", ...target })}
          >
            <RotateCw />
            {t("again")}
          </Button>
        ) : (
          <Menu trigger={trigger(t("clear"))}>
            <MenuItem disabled={busy} onClick={() => act({ type: "clear", ...target, downstream: false })}>
              {t("clearOnly")}
            </MenuItem>
            <MenuItem disabled={busy} onClick={() => act({ type: "clear", ...target, downstream: true })}>
              {t("clearDownstream")}
            </MenuItem>
          </Menu>
        ))}
      {offers("mark") && (
        <Menu trigger={trigger(t("mark"))}>
          {(["success", "failed"] as const).map((state) => (
            <MenuItem key={state} disabled={busy} onClick={() => act({ type: "mark", ...target, state })}>
              <StateIcon state={state} />
              {t("markAs", { state })}
            </MenuItem>
          ))}
        </Menu>
      )}
    </>
  );
}
