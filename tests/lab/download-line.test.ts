import { setImmediate as settle } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { DownloadLine } from "@/lib/lab/client/download-line";

const FILE = { name: "file", bytes: 100 };
const ignore = () => {};

test("the next file is asked for once the one before it has nearly come", async () => {
  const line = new DownloadLine();
  const first = vi.fn((_file, _onBytes) => new Promise(ignore));
  const second = vi.fn(async () => "second");
  line.add(FILE, ignore, first);
  const answer = line.add(FILE, ignore, second);
  await settle();
  const [, onBytes] = first.mock.calls[0];
  onBytes(50);
  await settle();
  expect(second).not.toHaveBeenCalled();
  onBytes(40);
  expect(await answer).toBe("second");
});

test("the files behind one that fails are not asked for, and the next try starts afresh", async () => {
  const line = new DownloadLine();
  const reason = new Error("Offline");
  const behind = vi.fn(() => new Promise(ignore));
  const tries = [line.add(FILE, ignore, () => Promise.reject(reason)), line.add(FILE, ignore, behind), line.free];
  expect(await Promise.allSettled(tries)).toEqual(Array(3).fill({ status: "rejected", reason }));
  expect(behind).not.toHaveBeenCalled();
  expect(await line.add(FILE, ignore, async () => "again")).toBe("again");
});
