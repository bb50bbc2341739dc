import type { MouseEvent } from "react";

/**
 * For `onClickCapture`: a double click on a button is one press, even if the first click's work is over by the second.
 * Buttons within `data-repeats` are meant to be pressed in quick succession.
 */
export function ignoreSecondClick(event: MouseEvent) {
  const { detail, target } = event;
  if (detail < 2 || !(target instanceof Element) || !target.closest("button:not([data-repeats] *)")) return;
  event.preventDefault();
  event.stopPropagation();
}
