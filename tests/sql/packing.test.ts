import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BLOCK_BYTES, pack, unpack } from "@/lib/sql/packing";
import { testPostgres } from "./test-database";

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

test("whatever looks like a page of a table comes back as it was, also if its pointers make no sense", () => {
  const pointer = fc.tuple(fc.nat(9000), fc.nat(120)).map(([offset, length]) => offset | (1 << 15) | (length << 17));
  const bytes = fc.uint8Array({ minLength: 8192, maxLength: 8192 });
  fc.assert(
    fc.property(bytes, fc.array(pointer, { maxLength: 300, size: "max" }), fc.nat(3), (page, pointers, slack) => {
      const view = new DataView(page.buffer);
      view.setUint16(12, 24 + 4 * pointers.length + slack, true);
      view.setUint16(18, 8196, true);
      for (const [index, value] of pointers.entries()) view.setUint32(24 + 4 * index, value, true);
      const image = Buffer.concat([blocksOf([1]), page, page, page.subarray(0, 4096)]);
      expect(Buffer.from(unpack(pack(image).buffer)).equals(image)).toBe(true);
    }),
  );
});

test("rows that count upwards compress to less than half", async () => {
  const postgres = await testPostgres();
  const database = postgres.open(postgres.base);
  database.send(
    "CREATE TABLE steps AS SELECT n::bigint, n * interval '1 minute' AS at FROM generate_series(1, 20000) n",
  );
  const [[path]] = database.send("CHECKPOINT; SELECT pg_relation_filepath('steps')").results[1].rows;
  const file = database.snapshot().files.get(`/pglite/data/${path}`);
  expect(gzipSync(pack(file)).length).toBeLessThan(gzipSync(file).length / 2);
});
