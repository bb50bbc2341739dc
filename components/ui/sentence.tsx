/** An explanation, whose names from the code come between backticks. */
export function Sentence({ text }: { text: string }) {
  return text.split("`").map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <code key={index} className="rounded bg-hover px-1 font-mono text-[0.92em] text-ink">
        {part}
      </code>
    ),
  );
}
