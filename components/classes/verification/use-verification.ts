import { useRouter } from "next/navigation";
import { useEffect, useState } from "react";
import { callApi } from "@/lib/api/call-api";
import type { ReplayQueue } from "@/lib/classes/verification";
import { classApi } from "../addresses";
import { type Lost, lostAccess } from "../lost-access";

export type Verifying =
  | { kind: "starting" }
  | { kind: "running"; waiting: number }
  | { kind: "idle"; unsettled: number }
  | { kind: "stalled"; lost?: Lost };

const LOOK_AGAIN_MS = 30_000;
/** A refresh makes the server build the page again, so news is let gather. */
const REFRESH_MS = 15_000;

const VERIFY_NOW = "runtwice:verify-now";

/** Has a resting verifier look at the queue at once. */
export function verifyNow(): void {
  dispatchEvent(new Event(VERIFY_NOW));
}

/** Works through the class's unverified passes for as long as the page is open. */
export function useVerification(classId: string): { state: Verifying; retry: () => void } {
  const router = useRouter();
  const [state, setState] = useState<Verifying>({ kind: "starting" });
  const isResting = state.kind === "idle" || state.kind === "stalled";

  useEffect(() => {
    if (isResting) {
      const look = () => setState({ kind: "starting" });
      const timer = setTimeout(look, LOOK_AGAIN_MS);
      addEventListener(VERIFY_NOW, look);
      return () => {
        clearTimeout(timer);
        removeEventListener(VERIFY_NOW, look);
      };
    }
    const stop = new AbortController();
    const show = (next: Verifying) => stop.signal.aborted || setState(next);
    drain(classId, stop.signal, show, () => router.refresh()).then(show, (error: unknown) =>
      show({ kind: "stalled", lost: lostAccess(error instanceof Error && error.cause) }),
    );
    return () => stop.abort();
  }, [classId, isResting, router]);

  return { state, retry: () => setState({ kind: "starting" }) };
}

async function drain(
  classId: string,
  signal: AbortSignal,
  show: (state: Verifying) => void,
  refresh: () => void,
): Promise<Verifying> {
  let refreshedAt = performance.now();
  let hasNews = false;
  for (;;) {
    const queue = await callApi<ReplayQueue>("GET", `${classApi(classId)}/replays`);
    signal.throwIfAborted();
    if (!queue.ok) return { kind: "stalled", lost: lostAccess(queue.error) };
    const { next, unsettled } = queue.data;
    if (next.length === 0) {
      if (hasNews) refresh();
      return { kind: "idle", unsettled };
    }

    let { waiting } = queue.data;
    show({ kind: "running", waiting });
    hasNews = true;
    const { verifyBatch } = await import("./verify-batch");
    await verifyBatch(classId, next, signal, (settled) => {
      waiting = Math.max(1, waiting - settled);
      show({ kind: "running", waiting });
      if (performance.now() - refreshedAt < REFRESH_MS) return;
      refreshedAt = performance.now();
      refresh();
    });
  }
}
