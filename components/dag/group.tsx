import type { ComponentProps } from "react";
import { keepFocus } from "@/components/ui/keep-focus";

/** A named part of the lab. One that `scrolls` can take the focus, so that the keyboard can scroll it. */
export function Group({ label, scrolls, ...props }: { label: string; scrolls?: boolean } & ComponentProps<"div">) {
  const focus = scrolls && { tabIndex: 0, onClickCapture: keepFocus };
  // biome-ignore lint/a11y/useSemanticElements: these are not groups of form fields
  return <div role="group" aria-label={label} {...focus} {...props} />;
}
