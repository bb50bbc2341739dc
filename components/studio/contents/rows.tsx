import { clsx } from "clsx";
import { Ellipsis } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Menu } from "@/components/ui/menu";
import { allProblems } from "../draft/draft-session";
import { useStudio } from "../draft/use-studio";

interface RowProps {
  /** A file, or a folder with its final slash. It decides the marks for changes and problems. */
  path: string;
  isCurrent?: boolean;
  isExpanded?: boolean;
  onClick(): void;
  /** Menu items, and the menu's accessible name. */
  menu?: { label: string; items: ReactNode };
  className?: string;
  children: ReactNode;
}

export function Row({ path, isCurrent, isExpanded, onClick, menu, className, children }: RowProps) {
  const t = useTranslations("studio.contents");
  const { draft, report, checked } = useStudio();
  const holds = (file: string) => file === path || (path.endsWith("/") && file.startsWith(path));
  const hasProblems = allProblems({ report, checked }).some(({ file }) => holds(file));
  const mark = hasProblems ? "hasProblems" : draft.changes.some((change) => holds(change.path)) ? "changed" : undefined;
  return (
    <div className="flex items-center">
      <button
        type="button"
        aria-current={isCurrent || undefined}
        aria-expanded={isExpanded}
        onClick={onClick}
        className={clsx(
          "flex min-h-8 touch:min-h-11 min-w-0 flex-1 items-center gap-1.5 rounded-md px-2 py-1 text-left -outline-offset-2 hover:bg-hover aria-[current]:bg-accent-soft aria-[current]:text-accent",
          className,
        )}
      >
        {children}
        {mark && (
          <span
            role="img"
            aria-label={t(mark)}
            title={t(mark)}
            className={clsx("ml-auto size-2 shrink-0", hasProblems ? "rotate-45 bg-danger" : "rounded-full bg-accent")}
          />
        )}
      </button>
      {menu && (
        <Menu size="icon" label={menu.label} trigger={<Ellipsis />}>
          {menu.items}
        </Menu>
      )}
    </div>
  );
}
