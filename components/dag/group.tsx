import type { ComponentProps } from "react";

/** A named part of the lab. One that `scrolls` can take the focus, so that the keyboard can scroll it. */
export function Group({ label, scrolls, ...props }: { label: string; scrolls?: boolean } & ComponentProps<"div">) {
  // biome-ignore lint/a11y/useSemanticElements: these are not groups of form fields
  return <div role="group" aria-label={label} tabIndex={scrolls ? 0 : undefined} {...props} />;
}
