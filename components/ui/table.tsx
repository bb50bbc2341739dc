import { clsx } from "clsx";
import type { ReactNode } from "react";

interface TableProps {
  label: string;
  dense?: boolean;
  /** Applies to the frame that scrolls. Give it a maximum height, and the header stays in view. */
  className?: string;
  /** Plain `thead` and `tbody`. */
  children: ReactNode;
}

export function Table({ label, dense, className, children }: TableProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide table
    <div tabIndex={0} className={clsx("relative overflow-auto rounded-control border bg-surface", className)}>
      <table aria-label={label} className={clsx("data-table", dense && "data-table-dense")}>
        {children}
      </table>
    </div>
  );
}
