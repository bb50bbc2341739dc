import { useEffect, useMemo, useState } from "react";
import type { LabEvent } from "@/lib/airflow/events";
import { framesOf } from "./frames";

export interface Playback {
  /** How many events have happened at the instant that is shown. */
  cursor: number;
  frame: number;
  lastFrame: number;
  playing: boolean;
  seek: (frame: number) => void;
  play: () => void;
}

const FRAME_MS = 380;
const LONGEST_MS = 3000;
const TICK_MS = 60;

interface Position {
  events: readonly LabEvent[];
  frame: number;
  /** Set while it plays. Frames follow the wall clock, so a slow page drops some rather than running long. */
  playing: { from: number; since: number } | null;
}

/** Plays the events from `playFrom` on whenever the log changes, unless the learner prefers reduced motion. */
export function usePlayback(events: readonly LabEvent[], playFrom: number): Playback {
  const frames = useMemo(() => framesOf(events), [events]);
  const lastFrame = frames.length - 1;
  const [stored, setPosition] = useState<Position>({ events, frame: lastFrame, playing: null });
  const playing = (from: number): Position => ({ events, frame: from, playing: { from, since: performance.now() } });

  let position = stored;
  if (stored.events !== events) {
    const first = frames.findIndex((end) => end > playFrom);
    const moves = first >= 0 && first < lastFrame && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    position = moves ? playing(first) : { events, frame: lastFrame, playing: null };
    setPosition(position);
  }

  const motion = position.playing;
  useEffect(() => {
    if (!motion) return;
    const frameMs = Math.min(FRAME_MS, LONGEST_MS / (lastFrame - motion.from));
    const timer = setInterval(() => {
      const frame = Math.min(lastFrame, motion.from + Math.floor((performance.now() - motion.since) / frameMs));
      setPosition((old) =>
        old.playing !== motion || old.frame === frame
          ? old
          : { ...old, frame, playing: frame < lastFrame ? motion : null },
      );
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [motion, lastFrame]);

  const { frame } = position;
  return {
    cursor: frames[frame] ?? events.length,
    frame,
    lastFrame,
    playing: motion !== null,
    seek: (to) => setPosition({ events, frame: Math.min(lastFrame, Math.max(0, to)), playing: null }),
    play() {
      const again = frames.findLastIndex((end) => events[end - 1]?.type === "run-created" && end <= playFrom);
      const first = frames.findIndex((end) => end > playFrom);
      const from = frame < lastFrame ? frame : first < lastFrame ? first : again;
      if (lastFrame > 0) setPosition(playing(Math.max(0, from)));
    },
  };
}
