import { ChevronLeft, ChevronRight, type LucideIcon, Pause, Play, SkipForward } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Group } from "../group";
import { dayOf, timeOf } from "../instants";
import { useLab } from "../session/lab-context";

export function PlaybackBar({ children }: { children: ReactNode }) {
  const t = useTranslations("dag.playback");
  const { playback, history, now, started, run, busy } = useLab();
  const { frame, lastFrame, playing, seek, play } = playback;
  const empty = lastFrame < 1;
  const at = started ? history.now : now;

  const button = (label: string, Icon: LucideIcon, onClick: () => void, idle = false) => (
    <Button
      variant="ghost"
      size="icon"
      aria-label={label}
      title={label}
      disabled={empty}
      aria-disabled={idle}
      onClick={onClick}
    >
      <Icon />
    </Button>
  );

  return (
    <Group
      label={t("label")}
      data-repeats
      className="relative flex min-h-10 shrink-0 @max-md:touch:flex-wrap items-center border-b px-1.5"
    >
      {button(t("back"), ChevronLeft, () => seek(frame - 1), frame <= 0)}
      {playing ? button(t("pause"), Pause, () => seek(frame)) : button(t("play"), Play, play)}
      {button(t("forward"), ChevronRight, () => seek(frame + 1), frame >= lastFrame)}
      {button(t("end"), SkipForward, () => seek(lastFrame), frame >= lastFrame)}
      <input
        type="range"
        aria-label={t("time")}
        aria-valuetext={t("position", { step: frame + 1, steps: lastFrame + 1, time: `${dayOf(at)} ${timeOf(at)}` })}
        min={0}
        max={Math.max(lastFrame, 1)}
        value={Math.max(frame, 0)}
        disabled={empty}
        onChange={({ target }) => seek(target.valueAsNumber)}
        className="mx-2 h-6 touch:h-11 w-0 flex-1 accent-accent @max-md:touch:order-1 @max-md:touch:basis-3/4"
      />
      <time
        title={t("clock")}
        className="ml-auto flex @max-md:flex-col items-end gap-x-1.5 font-mono text-muted @max-md:text-[0.6875rem] text-xs @max-md:leading-3.5"
      >
        <span>{dayOf(at)}</span>{" "}
        <span>
          <span className="text-ink">{timeOf(at)}</span> UTC
        </span>
      </time>
      {children}
      <span role="status" className="sr-only">
        {run && !playing && !busy && t("state", { state: run.state })}
      </span>
    </Group>
  );
}
