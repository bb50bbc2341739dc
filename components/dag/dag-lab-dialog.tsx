"use client";

import { DagLab } from "./dag-lab";
import type { DagLabProps } from "./dag-lab-props";

interface DagLabDialogProps extends Omit<DagLabProps, "window"> {
  open: boolean;
  onOpenChange: (open: boolean) => void;
  title: string;
}

/** A lab in the full window, made afresh each time that it opens. */
export function DagLabDialog({ open, onOpenChange, title, ...lab }: DagLabDialogProps) {
  if (!open) return null;
  return (
    <div className="fixed inset-0 z-60 m-0 overflow-auto bg-page [&>.lab]:m-0">
      <DagLab {...lab} window={{ title, onClose: () => onOpenChange(false) }} />
    </div>
  );
}
