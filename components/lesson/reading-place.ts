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

/** A point of a lesson, in terms that hold in every language and at every width. */
export interface Place {
  /** The last heading, lab or part of the page that starts above it. */
  landmark: string;
  /** How many blocks further on it lies, and how far through that block. */
  block: number;
  fraction: number;
}

const BLOCKS = ".lesson > :not(.lesson-text), .lesson-text > :not(.prose), .lesson-text > .prose > *";

function blocks() {
  let [landmark, block, labs] = ["", 0, 0];
  return [...document.querySelectorAll(BLOCKS)].map((element) => {
    const isLab = element.matches(".lesson-lab");
    const own = element.matches(".lesson > *") ? element.tagName : isLab ? `lab ${labs++}` : element.id;
    [landmark, block] = own ? [own, 0] : [landmark, block + 1];
    return { landmark, block, box: element.getBoundingClientRect() };
  });
}

/** Null at the top of the page. */
export function currentPlace(): Place | null {
  const line = innerHeight * READING_LINE;
  const found = scrollY > 0 && blocks().findLast(({ box }) => box.height > 0 && box.top <= line);
  if (!found) return null;
  const { box, ...place } = found;
  return { ...place, fraction: Math.min(1, (line - box.top) / box.height) };
}

export function returnTo({ landmark, block, fraction }: Place): void {
  const box = blocks().findLast((each) => each.landmark === landmark && each.block <= block)?.box;
  if (box) scrollBy(0, box.top + fraction * box.height - innerHeight * READING_LINE);
}
