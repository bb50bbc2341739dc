/** A small change to a text: what stands between two offsets is replaced. */
export interface Edit {
  from: number;
  to: number;
  text: string;
}

export type Span = Pick<Edit, "from" | "to">;

/** Takes one item out of a list, with the separator after it or, for the last, before it. */
export function withoutItem(items: Span[], index: number): Edit[] {
  const [before, item, after] = [items[index - 1], items[index], items[index + 1]];
  if (!item) return [];
  return [{ from: after || !before ? item.from : before.to, to: after ? after.from : item.to, text: "" }];
}

/** A number one higher, and one lower if that leaves it positive or zero. */
export function otherNumbers(span: Span, digits: string): Edit[] {
  const value = Number(digits.replaceAll("_", ""));
  const others = Number.isFinite(value) ? [value + 1, value - 1].filter((other) => other >= 0) : [];
  return others.map((other) => ({ from: span.from, to: span.to, text: String(Number(other.toFixed(9))) }));
}
