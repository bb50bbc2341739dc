import { clsx } from "clsx";
import type { ComponentProps } from "react";
import { type Tone, toneClass } from "./tone";

export function Badge({ tone = "neutral", className, ...props }: { tone?: Tone } & ComponentProps<"span">) {
  return (
    <span
      className={clsx(
        "inline-flex shrink-0 items-center gap-1 whitespace-nowrap rounded-full px-2 py-0.5 font-medium text-xs [&>svg]:size-3",
        toneClass[tone],
        className,
      )}
      {...props}
    />
  );
}
