import type { MouseEvent } from "react";

/** For `onClickCapture`: if the pressed button goes away, the nearest part that can take the keyboard's focus does. */
export function keepFocus({ currentTarget }: MouseEvent<HTMLElement>) {
  const part = currentTarget.closest<HTMLElement>("[tabindex]");
  requestAnimationFrame(() => document.activeElement === document.body && part?.focus({ preventScroll: true }));
}
