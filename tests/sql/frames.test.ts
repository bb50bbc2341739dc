import fc from "fast-check";
import { expect, test } from "vitest";
import { Frames } from "@/lib/sql/engine/frames";

test("messages come out whole and in order, however the stream is cut", () => {
  const bodies = fc.array(fc.array(fc.nat(255), { maxLength: 40 }));
  fc.assert(
    fc.property(bodies, fc.infiniteStream(fc.integer({ min: 1, max: 60 })), (sent, cuts) => {
      const messages = sent.map((body) => [68, 0, 0, 0, body.length + 4, ...body]);
      const stream = Uint8Array.from(messages.flat());
      const received = [];
      const frames = new Frames(({ buffer, byteOffset }, from, to) =>
        received.push([...new Uint8Array(buffer, byteOffset + from, to - from)]),
      );
      for (let at = 0, end = 0; at < stream.length; at = end) {
        end = at + cuts.next().value;
        frames.push(stream.subarray(at, end));
      }
      expect(received).toEqual(messages);
    }),
  );
});
