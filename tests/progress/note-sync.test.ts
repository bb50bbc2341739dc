import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Note } from "@/lib/progress/note";
import { type NotePorts, NoteSync } from "@/lib/progress/note-sync";
import { sendCopy } from "@/lib/progress/send-copy";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

type Link = "up" | "down" | "answers-lost";

function world({ storage = true } = {}) {
  const state = { link: "up" as Link, note: { text: "", revision: 0 }, copy: null as string | null };
  const ports: NotePorts = {
    async send({ text, revision }: Note) {
      const saved = state.link !== "down" && revision === state.note.revision;
      if (saved) state.note = { text, revision: revision + 1 };
      return state.link === "up"
        ? { ok: true, data: { saved, note: state.note } }
        : { ok: false, error: "offline", status: 0 };
    },
    readCopy: () => state.copy,
    writeCopy(copy) {
      if (storage) state.copy = copy;
      return storage;
    },
  };
  const open = () => {
    const sync = new NoteSync(state.note, ports);
    sync.resume();
    return sync;
  };
  return { state, ports, open };
}

const settle = () => vi.advanceTimersByTimeAsync(10_000);

test("a note typed while the server is away says so, and is saved when it is back", async () => {
  const { state, open } = world();
  const sync = open();
  state.link = "down";
  sync.edit("kept");
  await settle();
  expect(sync.state.status).toEqual({ kind: "unsent", error: "offline", kept: true });
  state.link = "up";
  await settle();
  expect([sync.state.status.kind, state.note.text, state.copy]).toEqual(["saved", "kept", null]);
});

test("with browser storage blocked, it warns before the page is closed", async () => {
  const { state, open } = world({ storage: false });
  const sync = open();
  state.link = "down";
  sync.edit("fragile");
  await settle();
  expect(sync.atRisk).toBe(true);
  state.link = "up";
  await settle();
  expect(sync.atRisk).toBe(false);
});

test("half of a surrogate pair, which the server would refuse for ever, is mended as it is typed", async () => {
  const { state, open } = world();
  open().edit("cut \ud83d");
  await settle();
  expect(state.note.text).toBe("cut \ufffd");
});

test("a text that is too long is sent again only once it is edited", async () => {
  const send = vi.fn(async (_: Note) => ({ ok: false as const, error: "too-large", status: 413 }));
  const sync = new NoteSync({ text: "", revision: 0 }, { send, readCopy: () => null, writeCopy: () => true });
  for (const text of ["far too long", "too long"]) {
    sync.edit(text);
    await settle();
  }
  expect(send.mock.calls.map(([{ text }]) => text)).toEqual(["far too long", "too long"]);
});

test.each([400, 403, 404, 409])(
  "a refusal with %i ends the sending from any page, and keeps the text",
  async (status) => {
    const { state, ports, open } = world();
    const send = vi.spyOn(ports, "send").mockResolvedValue({ ok: false, error: "no", status });
    const sync = open();
    sync.edit("orphan");
    await settle();
    await sync.flush();
    await sendCopy(ports);
    expect(send).toHaveBeenCalledTimes(1);
    expect(sync.state.status).toEqual({ kind: "refused", error: "no", kept: true });
    expect([state.note.text, open().state.text]).toEqual(["", "orphan"]);
  },
);

test.each([401, 429, 503])("a refusal with %i is waited out", async (status) => {
  const { state, ports, open } = world();
  vi.spyOn(ports, "send").mockResolvedValueOnce({ ok: false, error: "later", status });
  open().edit("patient");
  await settle();
  expect(state.note.text).toBe("patient");
});

test("another page leaves a copy that clashes with newer text for its writer to settle", async () => {
  const { state, ports, open } = world();
  open().edit("older");
  vi.clearAllTimers();
  state.note = { text: "newer", revision: 1 };
  await sendCopy(ports);
  const sync = open();
  await settle();
  expect(sync.state).toEqual({ text: "older", status: { kind: "conflict", theirs: { text: "newer", revision: 1 } } });
});

test("a stale tab does not overwrite newer text until its writer chooses", async () => {
  const { state, open } = world();
  const [first, stale] = [open(), open()];
  first.edit("newer");
  await settle();
  stale.edit("stale");
  await settle();
  expect([state.note.text, stale.state.status]).toEqual(["newer", { kind: "conflict", theirs: state.note }]);
  stale.resolve("newer and stale");
  await settle();
  expect(state.note.text).toBe("newer and stale");
});

test("whatever outages, lost answers and reloads come, one writer's last text is saved with no conflict", async () => {
  const step = fc.oneof(
    fc.record({ type: fc.string({ maxLength: 2 }) }),
    fc.record({ link: fc.constantFrom<Link>("up", "down", "answers-lost") }),
    fc.constantFrom("wait", "reload", "other-page"),
  );
  const property = fc.asyncProperty(fc.array(step, { maxLength: 30, size: "max" }), async (steps) => {
    vi.clearAllTimers();
    const { state, ports, open } = world();
    let sync = open();
    let typed = "";
    for (const next of steps) {
      if (next === "wait") await vi.advanceTimersByTimeAsync(3000);
      else if (next === "reload" || next === "other-page") {
        vi.clearAllTimers();
        if (next === "other-page") {
          void sendCopy(ports);
          await vi.advanceTimersByTimeAsync(0);
          vi.clearAllTimers();
        }
        sync = open();
      } else if ("link" in next) state.link = next.link;
      else {
        typed = next.type;
        sync.edit(typed);
      }
      expect(sync.state.text).toBe(typed);
    }
    state.link = "up";
    await settle();
    expect(state.note.text).toBe(typed);
  });
  await fc.assert(property, { numRuns: 300 });
});
