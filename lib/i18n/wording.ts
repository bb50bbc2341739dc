import type { MessageKeys, NestedKeyOf } from "use-intl/core";
import type { Localized } from "./languages";
import type { Area, Messages } from "./messages";

/** Something to say, in no language yet. `translator` puts it into one. */
export type Wording =
  | string
  | number
  | boolean
  | Date
  /** A message, with its arguments. */
  | { key: string; values?: Values }
  /** A list, as in "a, b and c". */
  | { and: Wording[] }
  /** Parts with a space between them. Empty ones are left out. */
  | Wording[]
  | Localized;

export type Values = Record<string, Wording>;

export type KeyIn<Name extends Area> = MessageKeys<Messages[Name], NestedKeyOf<Messages[Name]>>;

/** A name from the code, which a page shows in its code font. */
export function code(name: string): string {
  return `\`${name}\``;
}
