import type { ComponentProps, MouseEvent } from "react";

/** A button that goes away when it is pressed must not take the keyboard's place with it. */
function keepFocus({ currentTarget }: MouseEvent<HTMLElement>) {
  requestAnimationFrame(() => {
    if (document.activeElement === document.body) currentTarget.focus({ preventScroll: true });
  });
}

/** A named part of the lab. One that `scrolls` can take the focus, so that the keyboard can scroll it. */
export function Group({ label, scrolls, ...props }: { label: string; scrolls?: boolean } & ComponentProps<"div">) {
  const focus = scrolls && { tabIndex: 0, onClickCapture: keepFocus };
  // biome-ignore lint/a11y/useSemanticElements: these are not groups of form fields
  return <div role="group" aria-label={label} {...focus} {...props} />;
}
