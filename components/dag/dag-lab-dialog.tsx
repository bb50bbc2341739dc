"use client";

import { CloseButton } from "@/components/ui/close-button";
import { useBackCloses } from "@/components/ui/use-back-closes";
import { DagLab } from "./dag-lab";
import type { DagLabProps } from "./dag-lab-props";

type DagLabDialogProps = Omit<DagLabProps, "window"> & NonNullable<DagLabProps["window"]>;

/** A lab in the full window, for as long as it is mounted. */
export function DagLabDialog({ title, onClose, ...lab }: DagLabDialogProps) {
  useBackCloses(true, onClose);
  return (
    <div data-lab-dialog className="fixed inset-0 z-60 m-0 overflow-auto bg-page">
      {/* The way back if the lab fails to load. Once it has loaded, its own button takes over. */}
      <CloseButton onClick={onClose} className="absolute top-1 right-1.5 z-10 inert:hidden" />
      <DagLab {...lab} window={{ title, onClose }} />
    </div>
  );
}
