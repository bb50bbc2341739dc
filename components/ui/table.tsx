import { clsx } from "clsx";
import type { ReactNode } from "react";

interface TableProps {
  label: string;
  dense?: boolean;
  /** Applies to the frame that scrolls. Give it a maximum height, and the header stays in view. */
  className?: string;
  /** The headings, if they are plain text. */
  columns?: string[];
  /** A `tbody`, and a `thead` unless there are `columns`. */
  children: ReactNode;
}

export function Table({ label, dense, className, columns, children }: TableProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide table
    <div tabIndex={0} className={clsx("relative overflow-auto rounded-control border bg-surface", className)}>
      <table aria-label={label} className={clsx("data-table", dense && "data-table-dense")}>
        {columns && (
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
        )}
        {children}
      </table>
    </div>
  );
}
