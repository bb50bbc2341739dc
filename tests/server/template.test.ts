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
