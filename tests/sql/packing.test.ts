import fc from "fast-check";
import { expect, test } from "vitest";
import { BLOCK_BYTES, pack, unpack } from "@/lib/sql/packing";

const blocksOf = (fills) => Uint8Array.from(fills.flatMap((fill) => Array(BLOCK_BYTES).fill(fill)));

test("any image comes back as it was, and each distinct block that the dictionary lacks is stored once", () => {
  const fills = fc.array(fc.oneof(fc.nat(3), fc.nat(255)), { maxLength: 60, size: "max" });
  fc.assert(
    fc.property(fills, fills, (own, shared) => {
      const packed = pack(blocksOf(own), blocksOf(shared));
      expect(Buffer.from(unpack(packed.buffer, blocksOf(shared))).equals(blocksOf(own))).toBe(true);
      const distinct = new Set(own.filter((fill) => fill !== 0 && !shared.includes(fill))).size;
      expect(packed.length).toBeLessThanOrEqual(8 + 12 * own.length + distinct * BLOCK_BYTES);
    }),
  );
});

test("no two byte values are taken for each other", () => {
  const image = blocksOf(Array.from({ length: 256 }, (_, value) => value));
  expect(Buffer.from(unpack(pack(image).buffer)).equals(image)).toBe(true);
});
