import { useEffect } from "react";
import { readStored, writeStored } from "@/components/ui/browser-storage";
import { browserLab } from "@/lib/lab/browser-lab";
import type { Progress } from "@/lib/lab/lab";

/** The page's own scripts come first. */
const DELAY_MS = 300;

/**
 * Starts a lab's engines while the learner reads, if this browser has loaded them before. Someone new downloads
 * nothing until they reach for a lab.
 */
export function useEarlyStart(engine: Progress["engine"], dataset: string | undefined): void {
  useEffect(() => {
    const key = `has-used:${engine}`;
    const lab = browserLab();
    if (!readStored(key)) return lab.onProgress((progress) => progress?.engine === engine && writeStored(key, "yes"));

    let timer: ReturnType<typeof setTimeout> | undefined;
    // A tab in the background gets no frames, and so spends no memory.
    const frame = requestAnimationFrame(() => {
      timer = setTimeout(() => lab.warm({ dataset, python: engine === "python" }), DELAY_MS);
    });
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [engine, dataset]);
}
