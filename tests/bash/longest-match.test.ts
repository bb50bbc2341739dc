import fc from "fast-check";
import { expect, test } from "vitest";
import { longestMatches } from "@/lib/bash/language/longest-match";

const word = fc.string({ unit: fc.constantFrom("a", "b", "😀"), minLength: 1, maxLength: 3 });

test("of any alternatives, each match is the longest that begins first", () => {
  const property = fc.property(fc.array(word, { minLength: 2 }), fc.array(word), (words, pieces) => {
    const text = pieces.join("");
    const longestFirst = new RegExp(words.toSorted((one, other) => other.length - one.length).join("|"), "gsu");
    const places = (matches: Iterable<RegExpExecArray>) => [...matches].map((match) => [match.index, match[0]]);
    expect(places(longestMatches(new RegExp(words.join("|"), "gsu"), text))).toEqual(
      places(text.matchAll(longestFirst)),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
