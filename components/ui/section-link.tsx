import type { ComponentProps } from "react";
import { ButtonLink } from "./button";

/** One of a row of links to a page's sections. */
export function SectionLink({ isCurrent, ...props }: { isCurrent: boolean } & ComponentProps<"a">) {
  return (
    <ButtonLink
      size="sm"
      variant={isCurrent ? "secondary" : "ghost"}
      aria-current={isCurrent || undefined}
      {...props}
    />
  );
}
