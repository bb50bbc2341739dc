// JavaScript takes the first way to match that it finds, and POSIX the longest. They differ for `a|ab` and `a?(ab)?`.

/** For each expression that has a choice, its variants that match only past a given count of characters. */
const variants = new WeakMap<RegExp, Map<number, RegExp> | null>();

/** The matches of an expression that has the flags `g`, `s` and `u`, as POSIX picks them. */
export function longestMatches(regex: RegExp, text: string): Iterable<RegExpExecArray> {
  if (!variants.has(regex)) variants.set(regex, /\||\)\?/.test(regex.source) ? new Map() : null);
  const known = variants.get(regex);
  return known ? lengthened(regex, known, text) : text.matchAll(regex);
}

function* lengthened(regex: RegExp, known: Map<number, RegExp>, text: string): Generator<RegExpExecArray> {
  for (let at = 0; at <= text.length; ) {
    regex.lastIndex = at;
    const first = regex.exec(text);
    if (!first) return;
    let match: RegExpExecArray = first;
    const { index } = match;
    // The character before the match, which may take two places, tells `^` and `\b` where they are.
    const context = Math.min(index, 2);
    const rest = text.slice(index - context);
    while (index + match[0].length < text.length) {
      const least = [...rest.slice(0, context + match[0].length)].length + 1;
      const variant =
        known.get(least) ?? new RegExp(`(?:${regex.source})(?<=.{${least}})`, regex.flags.replace("g", "y"));
      known.set(least, variant);
      variant.lastIndex = context;
      const longer = variant.exec(rest);
      if (!longer) break;
      match = Object.assign(longer, { index });
    }
    yield match;
    at = index + (match[0].length || String.fromCodePoint(text.codePointAt(index) ?? 0).length);
  }
}
