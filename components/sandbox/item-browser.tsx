import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  label: string;
  items: { name: string; Icon: LucideIcon; size: string }[];
  chosen: string | undefined;
  onChoose: (name: string) => void;
  busy: boolean;
  /** Says how many items were left out. */
  more?: string;
  /** What the chosen one holds. */
  children: ReactNode;
}

/** A lab's tables or files in a list, beside or above the chosen one. */
export function ItemBrowser({ label, items, chosen, onChoose, busy, more, children }: Props) {
  return (
    <div className="@container" aria-busy={busy}>
      <div className="grid @xl:grid-cols-[13.5rem_minmax(0,1fr)] grid-cols-1">
        <ul
          aria-label={label}
          className="@xl:max-h-112 max-h-48 overflow-auto @xl:border-r border-b @xl:border-b-0 p-1.5"
        >
          {items.map(({ name, Icon, size }) => (
            <li key={name}>
              <button
                type="button"
                aria-pressed={name === chosen}
                onClick={() => onChoose(name)}
                className="menu-item min-h-8 whitespace-normal text-xs aria-pressed:bg-accent-soft"
              >
                <Icon className="size-3.5 text-muted" />
                <span className="wrap-anywhere min-w-0 flex-1 font-mono">{name}</span>{" "}
                <span className="shrink-0 text-muted tabular-nums">{size}</span>
              </button>
            </li>
          ))}
          {more && <li className="p-2 text-muted text-xs">{more}</li>}
        </ul>
        <div className="min-w-0 space-y-3 p-3 empty:hidden">{children}</div>
      </div>
    </div>
  );
}
