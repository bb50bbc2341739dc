import { useLayoutEffect, useRef } from "react";
import type { SessionPlan } from "@/lib/sql/session-plan";
import type { SessionsState } from "./sessions-store";
import { SessionsTimeline } from "./timeline";

/** The next step may take this much of the pane. The rest is for what has just happened. */
const NEXT_SHARE = 0.4;

/** The timeline in a pane that scrolls, and follows the line between what has run and what has not. */
export function ScriptPane({ plan, state }: { plan: SessionPlan; state: SessionsState }) {
  const { log, latest, sent, failure } = state;
  const pane = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = pane.current;
    if (!element) return;
    const next = element.querySelector<HTMLElement>("[aria-current]");
    const room = element.clientHeight;
    const bottom = next ? next.offsetTop + Math.min(next.offsetHeight + 8, room * NEXT_SHARE) : element.scrollHeight;
    // A long answer, such as a deadlock, is read from the statement that got it.
    const answer = element.querySelector<HTMLElement>(`[data-place="${latest}"]`);
    element.scrollTop = Math.min(bottom - room, answer?.offsetTop ?? Infinity);
  }, [log, latest, failure]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div ref={pane} tabIndex={0} className="script-pane">
      <SessionsTimeline
        names={plan.names}
        log={log}
        placeOf={({ id }) => sent.get(id)}
        ahead={plan.steps.slice(sent.size)}
      />
    </div>
  );
}
