import { FastForward, RotateCcw, StepForward } from "lucide-react";
import { useTranslations } from "next-intl";
import type { Ref } from "react";
import { LabProgress } from "@/components/sandbox/lab-progress";
import { StopButton } from "@/components/sandbox/stop-button";
import { Button } from "@/components/ui/button";
import type { SessionsState, SessionsStore } from "./sessions-store";

interface SessionsToolbarProps {
  store: SessionsStore;
  state: SessionsState;
  nextRef: Ref<HTMLButtonElement>;
}

/** A button with nothing to do is `aria-disabled`, since a `disabled` one would drop the keyboard's focus. */
export function SessionsToolbar({ store, state, nextRef }: SessionsToolbarProps) {
  const t = useTranslations();
  const count = store.plan.steps.length;
  const sent = state.sent.size;
  const ended = { "aria-disabled": sent === count || undefined };

  return (
    <div className="lab-toolbar relative shrink-0">
      <div className="flex @max-md:basis-full gap-2">
        <Button ref={nextRef} variant="primary" size="sm" className="grow" onClick={() => store.next()} {...ended}>
          <StepForward className="size-3.5" />
          {t("sessions.next")}
        </Button>
        <Button size="sm" className="grow" onClick={() => store.playTo(count)} {...ended}>
          <FastForward className="size-3.5" />
          {t("sessions.toEnd")}
        </Button>
      </div>
      <p className="flex-1 whitespace-nowrap px-1 text-muted text-xs tabular-nums">
        {t("sessions.progress", { sent, count })}
      </p>
      <Button variant="ghost" size="sm" title={t("sessions.againHint")} onClick={() => store.startAgain()}>
        <RotateCcw />
        {t("sessions.again")}
      </Button>
      {state.busy && (
        <div className="appear-late absolute inset-x-0 bottom-full mb-px flex items-center gap-3 border-t bg-surface px-4 py-2">
          <div className="min-w-0 flex-1">
            <LabProgress>
              <p className="text-muted text-sm">{t("sandbox.status.run")}</p>
            </LabProgress>
          </div>
          <StopButton onStop={() => store.stop()} />
        </div>
      )}
    </div>
  );
}
