import { type RefObject, useEffect, useState } from "react";
import { browserLab } from "@/lib/lab/browser-lab";

type Load<Value> = { status: "waiting" } | { status: "ready"; value: Value } | { status: "failed"; retry: () => void };

const IDLE_DELAY_MS = 600;
const LONGEST_YIELD_MS = { nearby: 1200, faraway: 4000 };

/** A learner who has pressed Run is waiting for that, and the lab starts much sooner with the link to itself. */
function yieldToLab(longestMs: number): Promise<unknown> {
  return Promise.race([browserLab().answered(), new Promise((resolve) => setTimeout(resolve, longestMs))]);
}

/** What failed one part of the page failed the others too, so one press tries them all again. */
const failed = new Set<() => void>();

function retry() {
  for (const start of failed) start();
}

/**
 * Calls `load` once the text is on screen: at once if the element is near the viewport, otherwise a little later, so
 * that the keyboard and a screen reader find the whole page ready. `load` must keep its identity between renders.
 * A new one is called at once, and the last value stays until it succeeds, so that what was built on it is not lost.
 */
export function useDeferredLoad<Value>(element: RefObject<Element | null>, load: () => Promise<Value>): Load<Value> {
  const [state, setState] = useState<Load<Value>>({ status: "waiting" });

  useEffect(() => {
    let current = true;
    const observer = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && start(), {
      rootMargin: "600px",
    });
    let isWaiting = true;
    const startFaraway = () => yieldToLab(LONGEST_YIELD_MS.faraway).then(() => isWaiting && start());
    const timer = element.current ? setTimeout(startFaraway, IDLE_DELAY_MS) : setTimeout(start);
    function stopWaiting() {
      isWaiting = false;
      observer.disconnect();
      clearTimeout(timer);
      failed.delete(start);
    }
    function start() {
      stopWaiting();
      yieldToLab(LONGEST_YIELD_MS.nearby)
        .then(load)
        .then(
          (value) => current && setState({ status: "ready", value }),
          () => current && fail(),
        );
    }
    function fail() {
      failed.add(start);
      addEventListener("online", retry, { once: true });
      setState((before) => (before.status === "ready" ? before : { status: "failed", retry }));
    }
    if (element.current) observer.observe(element.current);
    return () => {
      current = false;
      stopWaiting();
    };
  }, [element, load]);

  return state;
}
