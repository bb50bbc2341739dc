import type { WrittenProps } from "../components";
import { suggestion } from "../problems";

export type FigureProps = WrittenProps<"Figure">;

/** The recorded outcome does not hold what a `<Figure>` asks for. */
export class NoFigure extends Error {}

export function lacking(message: string): never {
  throw new NoFigure(message);
}

export function refuseProps(props: FigureProps, names: (keyof FigureProps)[], reason: string): void {
  const given = names.find((name) => props[name] !== undefined);
  if (given) lacking(`"${given}" ${reason}.`);
}

/** Counted from 1; the default is the last. */
export function nth<T>(items: T[], position: number | undefined, what: string): T {
  return (
    items.at((position ?? 0) - 1) ?? lacking(`There is no ${what} ${position ?? 1}: the outcome has ${items.length}.`)
  );
}

export function own<T>(record: Record<string, T>, name: string): T | undefined {
  return Object.hasOwn(record, name) ? record[name] : undefined;
}

export function named<T>(record: Record<string, T>, name: string, what: string): T {
  return own(record, name) ?? lacking(`There is no ${what} "${name}".${suggestion(name, Object.keys(record))}`);
}
