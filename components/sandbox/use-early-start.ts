import { type RefObject, useEffect, useEffectEvent } from "react";
import { browserLab } from "@/lib/lab/browser-lab";

/**
 * Calls `start` as a lab comes on screen, for a learner whose browser already holds the engines. Someone new
 * downloads nothing until they reach for a lab.
 */
export function useEarlyStart(frame: RefObject<Element | null>, python: boolean, start: () => void): void {
  const onReady = useEffectEvent(start);
  useEffect(() => {
    let current = true;
    const observer = new IntersectionObserver(async (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      if ((await browserLab().isDownloaded({ python })) && current) onReady();
    });
    if (frame.current) observer.observe(frame.current);
    return () => {
      current = false;
      observer.disconnect();
    };
  }, [frame, python]);
}
