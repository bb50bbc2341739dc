import type { ServedWheel } from "./manifest";

/** A wheel of the content folder. */
export interface WheelSource {
  entry: ServedWheel;
  bytes: Uint8Array;
}
