import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Downloads, SILENCE_LIMIT_MS } from "@/lib/lab/browser-downloads";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A download whose bytes come when the test sends them. */
function start({ answers = true, isBuilt = false } = {}) {
  const { readable, writable } = new TransformStream<Uint8Array<ArrayBuffer>>();
  const writer = writable.getWriter();
  vi.stubGlobal(
    "fetch",
    (_: string, { signal }: { signal: AbortSignal }) =>
      new Promise((resolve, reject) => {
        signal.addEventListener("abort", () => writer.abort().then(reject));
        if (answers) resolve(new Response(readable));
      }),
  );
  const downloads = new Downloads();
  const ended = vi.fn();
  downloads.get("file", (response) => downloads.drain(response, () => {}), { isBuilt }).then(ended, ended);
  return { downloads, ended, sendByte: () => writer.write(new Uint8Array(1)) };
}

test.each([true, false])("a download that goes silent fails, and says so (answered: %s)", async (answers) => {
  const { ended } = start({ answers });
  await vi.advanceTimersByTimeAsync(SILENCE_LIMIT_MS);
  expect(ended.mock.lastCall).toMatchObject([{ reason: "download", message: expect.stringContaining("silent") }]);
});

test("a slow download goes on for as long as it moves, and Stop and Run leave it alone", async () => {
  const { downloads, ended, sendByte } = start();
  const stoppedAt = performance.now();
  for (let count = 0; count < 5; count++) {
    await vi.advanceTimersByTimeAsync(SILENCE_LIMIT_MS - 1);
    await sendByte();
  }
  await vi.advanceTimersByTimeAsync(0);
  expect(downloads.abandonIfSilent(stoppedAt)).toBe(false);
  expect(ended).not.toHaveBeenCalled();
});

test("the server gets time to build a dataset", async () => {
  const { ended } = start({ answers: false, isBuilt: true });
  await vi.advanceTimersByTimeAsync(3 * SILENCE_LIMIT_MS);
  expect(ended).not.toHaveBeenCalled();
});
