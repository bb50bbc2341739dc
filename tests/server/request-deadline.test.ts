import { EventEmitter } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { limitArrival } from "@/lib/server/request-deadline";

test.each([
  ["a body that trickles", [100, 100], false, 1],
  ["a body that has arrived, while its answer takes long", [100, 0, 0], true, undefined],
  ["a project's file on a slow link", Array(10).fill(700_000), false, undefined],
  ["an upload that stalls", [9_000_000, 9_000_000, 100, 100], false, 3],
])("%s (%j bytes a minute, complete: %s) is dropped at minute %s", (_, minutes, complete, expected) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  let minute = 0;
  let droppedAt: number | undefined;
  // An earlier request on the same connection earns it nothing.
  const socket = { bytesRead: 50_000_000, destroy: () => (droppedAt ??= minute) };
  limitArrival(Object.assign(new EventEmitter(), { complete, socket, headers: { "content-length": "99999999" } }));
  for (const bytes of minutes) {
    minute++;
    socket.bytesRead += bytes;
    vi.advanceTimersByTime(60_000);
  }
  expect(droppedAt).toBe(expected);
});
