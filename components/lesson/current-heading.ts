/** A heading counts as being read once it is this near the top of the window. */
const READING_LINE = 0.35;

export function currentHeading(): Element | undefined {
  const headings = [...document.querySelectorAll(".lesson-text .prose > :is(h2, h3)[id]")];
  const tops = new Map(headings.map((heading) => [heading, heading.getBoundingClientRect().top]));
  const top = (heading: Element) => tops.get(heading) ?? 0;
  // The heading that a link led to wins while it is on screen, even at the end of a page that can scroll no further.
  const linked = headings.find(
    (heading) => heading.matches(":target") && top(heading) >= 0 && top(heading) < innerHeight,
  );
  return linked ?? headings.findLast((heading) => top(heading) < innerHeight * READING_LINE);
}
