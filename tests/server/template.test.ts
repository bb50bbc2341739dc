import { gunzipSync } from "node:zlib";
import escapeHtml from "escape-html";
import fc from "fast-check";
import { expect, test } from "vitest";
import { blankText } from "@/lib/api/blanks";
import { Template } from "@/lib/server/shared-pages/template";

const marker = "0123456789abcdef";
const [name, note] = ["name", "note"].map((blank) => blankText(marker, blank));
const entities = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#39;": "'", "&amp;": "&" };
const read = (html) => html.replace(/&[#\w]+;/g, (entity) => entities[entity]);

test("any value stays text in its own blank, even one that looks like another blank", () => {
  const template = new Template(`<p title="${name}">Привет ${note}</p>${blankText(marker, "done7")}${marker}`, marker);
  const text = fc.array(fc.oneof(fc.string({ unit: "grapheme" }), fc.constantFrom(name, note, '"><b>', "&amp;", "$&")));
  fc.assert(
    fc.property(text, text, (first, second) => {
      const values = { name: first.join(""), note: second.join("") };
      const found = /^<p title="([^"<>]*)">Привет ([^"<>]*)<\/p>(\w*)$/.exec(String(template.fill(values)));
      expect(found?.slice(1).map(read)).toEqual([values.name, values.note, marker]);
    }),
  );
});

test("a gzipped page unpacks to the plain one, wherever its blanks and long stretches lie", () => {
  const long = fc.string({ unit: "grapheme", minLength: 1 }).map((text) => text.repeat(5000));
  const html = fc.array(fc.oneof(fc.string(), long, fc.constantFrom(name, note)), { maxLength: 8 });
  fc.assert(
    fc.property(html, fc.string({ unit: "grapheme" }), (pieces, value) => {
      const template = new Template(pieces.join(""), marker);
      const expected = pieces.join("").replaceAll(note, "").split(name).join(escapeHtml(value));
      expect(String(template.fill({ name: value }))).toBe(expected);
      expect(String(gunzipSync(template.fillGzipped({ name: value })))).toBe(expected);
    }),
  );
});
