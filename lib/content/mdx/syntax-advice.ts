/** What is wrong with a `{…}` or `<…` in prose, given the text from that character to the end of its line. */
export function adviseOn(rest: string): string {
  if (rest.startsWith("{")) {
    const written = /^\{+[^{}]{0,60}\}+/.exec(rest)?.[0] ?? "{";
    return `MDX reads ${written} as JavaScript. Put it in backticks (\`${written}\`), or write \\{ for each brace.`;
  }
  const address = /^<((?:https?|mailto):[^\s>]+|[^\s>@]+@[^\s>]+)>/.exec(rest)?.[1];
  if (address) return `MDX reads <${address}> as a tag. Write the address without < and >, or as [text](address).`;
  if (rest.startsWith("<!--")) return "MDX has no HTML comments. Write {/* a comment */}.";
  const empty = /^<(br|hr|img)\b/.exec(rest)?.[1];
  if (empty) return `MDX needs every tag closed. Write <${empty} />.`;
  const written = /^<[^\s,;)]{0,30}/.exec(rest)?.[0].replace(/\.$/, "") ?? "<";
  return `MDX reads ${written} as the start of a tag. Put it in backticks (\`${written}\`), or write \\< or &lt;.`;
}

export const ESM_ADVICE =
  'MDX reads a paragraph that starts with "import" or "export" as JavaScript, which lessons do not use. ' +
  "Components need no import; put code in a fence, or reword the sentence.";
