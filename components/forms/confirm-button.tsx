"use client";

import { type ReactNode, useState } from "react";
import { Button, type ButtonLook } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useHydrated } from "@/components/ui/use-hydrated";

interface Props extends ButtonLook {
  label: string;
  title?: string;
  disabled?: boolean;
  /** What will happen, and the form that does it. */
  children: ReactNode;
}

/** Puts a dialog between a press and something that cannot be undone. */
export function ConfirmButton({ label, title = label, disabled, children, ...look }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...look} disabled={!useHydrated() || disabled} onClick={() => setOpen(true)}>
        {label}
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title={title}>
        <div className="wrap-anywhere space-y-4 whitespace-normal text-left text-sm">{children}</div>
      </Dialog>
    </>
  );
}
