import { clsx } from "clsx";
import type { ComponentProps } from "react";

/** The frame of a card, for an element other than a `div`. */
export const cardClass = "min-w-0 rounded-card border bg-surface shadow-card";

/** `flush` leaves out the padding, for content that runs to the edges. */
export function Card({ flush, className, ...props }: { flush?: boolean } & ComponentProps<"div">) {
  return <div className={clsx(cardClass, !flush && "p-5 sm:p-6", className)} {...props} />;
}
