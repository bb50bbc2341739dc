import type { Element } from "hast";
import { s } from "hastscript";
import type { Shape } from "../model";
import { type Box, type Point, path, rect, type Size, short } from "./svg";

interface Geometry {
  /** Its size around a label of this size. */
  around(label: Size): Size;
  draw(box: Box): Element[];
  /** The point is counted from the shape's corner. Links are drawn up to where this becomes true. */
  holds(point: Point, size: Size): boolean;
}

const SLANT = 12;
const LID = 7;

const padded =
  (x: number, y: number) =>
  ({ width, height }: Size): Size => ({ width: Math.max(width, 16) + 2 * x, height: Math.max(height, 18) + 2 * y });
const square = (side: number): Size => ({ width: side, height: side });
const detail = (d: string) => s("path", { d, className: "detail" });
const shrunk = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  height: height - 2 * by,
});

function rounded(
  radius: number,
  around: Geometry["around"],
  extra?: (box: Box) => Element,
  className = "shape",
): Geometry {
  const radiusOf = ({ width, height }: Size) => Math.min(radius, width / 2, height / 2);
  return {
    around,
    draw: (box) => [rect(box, radiusOf(box), className), ...(extra ? [extra(box)] : [])],
    holds({ x, y }, size) {
      const r = radiusOf(size);
      const beyond = (at: number, length: number) => Math.max(0, r - at, at - length + r);
      return Math.hypot(beyond(x, size.width), beyond(y, size.height)) <= r;
    },
  };
}

function polygon(around: Geometry["around"], corners: (width: number, height: number) => [number, number][]): Geometry {
  return {
    around,
    draw({ x, y, width, height }) {
      const points = corners(width, height).map(([dx, dy]) => `${short(x + dx)},${short(y + dy)}`);
      return [s("polygon", { points: points.join(" "), className: "shape" })];
    },
    holds({ x, y }, { width, height }) {
      const all = corners(width, height);
      const crossed = all.filter(([x1, y1], index) => {
        const [x2, y2] = all.at(index - 1) ?? [x1, y1];
        return y1 > y !== y2 > y && x < x1 + ((x2 - x1) * (y - y1)) / (y2 - y1);
      });
      return crossed.length % 2 === 1;
    },
  };
}

const ROUND = Number.POSITIVE_INFINITY;
const slanted = padded(12 + SLANT, 10);
const circleAround = (margin: number) => (label: Size) => square(Math.hypot(label.width, label.height) + margin);

// biome-ignore format: a shape's corners read best on one line
export const shapes: Record<Exclude<Shape, "table" | "group">, Geometry> = {
  box: rounded(6, padded(14, 10)),
  rounded: rounded(13, padded(15, 10)),
  stadium: rounded(ROUND, (label) => padded(10 + label.height / 2, 10)(label)),
  note: rounded(3, padded(10, 7)),
  subroutine: rounded(4, padded(20, 10), ({ x, y, width, height }) => detail(path`M${x + 7} ${y}v${height}M${x + width - 7} ${y}v${height}`)),
  circle: rounded(ROUND, circleAround(20)),
  "double-circle": rounded(ROUND, circleAround(28), (box) => rect(shrunk(box, 4), box.width / 2, "detail")),
  start: rounded(ROUND, () => square(16), undefined, "solid"),
  end: rounded(ROUND, () => square(20), (box) => rect(shrunk(box, 4.5), 6, "solid")),
  bar: rounded(3, () => ({ width: 72, height: 7 }), undefined, "solid"),
  diamond: polygon(
    ({ width, height }) => (width ? { width: width * 1.5 + 28, height: height * 3 + 8 } : square(26)),
    (w, h) => [[w / 2, 0], [w, h / 2], [w / 2, h], [0, h / 2]],
  ),
  hexagon: polygon(slanted, (w, h) => [[SLANT, 0], [w - SLANT, 0], [w, h / 2], [w - SLANT, h], [SLANT, h], [0, h / 2]]),
  flag: polygon(slanted, (w, h) => [[0, 0], [w, 0], [w, h], [0, h], [SLANT, h / 2]]),
  "lean-right": polygon(slanted, (w, h) => [[SLANT, 0], [w, 0], [w - SLANT, h], [0, h]]),
  "lean-left": polygon(slanted, (w, h) => [[0, 0], [w - SLANT, 0], [w, h], [SLANT, h]]),
  trapezoid: polygon(slanted, (w, h) => [[SLANT, 0], [w - SLANT, 0], [w, h], [0, h]]),
  funnel: polygon(slanted, (w, h) => [[0, 0], [w, 0], [w - SLANT, h], [SLANT, h]]),
  cylinder: {
    around: padded(14, 12 + LID),
    draw({ x, y, width: w, height: h }) {
      const d = path`M${x} ${y + LID}a${w / 2} ${LID} 0 0 1 ${w} 0v${h - 2 * LID}a${w / 2} ${LID} 0 0 1 ${-w} 0Z`;
      return [s("path", { d, className: "shape" }), detail(path`M${x} ${y + LID}a${w / 2} ${LID} 0 0 0 ${w} 0`)];
    },
    holds: ({ x, y }, { width, height }) => Math.hypot((2 * x) / width - 1, Math.max(0, LID - y, y - height + LID) / LID) <= 1,
  },
};
