import { useEffect } from "react";
import { browserLab } from "@/lib/lab/browser-lab";
import type { Progress } from "@/lib/lab/lab";

/** Starts a lab's engines while the learner reads. */
export function useEarlyStart(engine: Progress["engine"], dataset: string | undefined): void {
  useEffect(() => {
    // A tab in the background gets no frames, and so spends no data or memory.
    const frame = requestAnimationFrame(() => browserLab().warm({ dataset, python: engine === "python" }));
    return () => cancelAnimationFrame(frame);
  }, [engine, dataset]);
}
