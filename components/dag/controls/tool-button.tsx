import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import { Button } from "@/components/ui/button";

/** A quiet button whose label gives way to its icon where there is no room. */
export function ToolButton({
  icon: Icon,
  label,
  ...props
}: { icon: LucideIcon; label: string } & ComponentProps<"button">) {
  return (
    <Button variant="ghost" size="sm" title={label} className="@max-3xl:px-2" {...props}>
      <Icon />
      <span className="@max-3xl:sr-only">{label}</span>
    </Button>
  );
}
