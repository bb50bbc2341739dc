"use client";

import { clsx } from "clsx";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { CloseButton } from "./close-button";

interface DialogProps {
  open: boolean;
  onClose: () => void;
  title: ReactNode;
  wide?: boolean;
  /** Mounted only while the dialog is open. An element with `data-autofocus` gets the focus. */
  children: ReactNode;
}

/** The browser's modal dialog, which holds the focus, closes on Escape and gives the focus back. */
export function Dialog({ open, onClose, title, wide, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    if (!open) return dialog.current?.close();
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
  }, [open]);

  return (
    <dialog
      ref={dialog}
      closedby="any"
      aria-labelledby={open ? titleId : undefined}
      onClose={(event) => event.target === event.currentTarget && onClose()}
      className={clsx(
        "mx-auto mt-[8dvh] max-h-[84dvh] w-[calc(100%-1.5rem)] rounded-card border bg-surface p-5 text-body shadow-float backdrop:bg-black/45",
        wide ? "max-w-2xl" : "max-w-md",
      )}
    >
      {open && (
        <>
          <div className="mb-3 flex items-center justify-between gap-4">
            <h2 id={titleId} className="font-semibold text-lg tracking-tight">
              {title}
            </h2>
            <CloseButton onClick={onClose} />
          </div>
          {children}
        </>
      )}
    </dialog>
  );
}
