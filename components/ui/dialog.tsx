"use client";

import { clsx } from "clsx";
import { type MouseEvent, type ReactNode, useEffect, useId, useRef } from "react";
import { CloseButton } from "./close-button";

interface DialogProps {
  open: boolean;
  onClose: () => void;
  title: ReactNode;
  wide?: boolean;
  /** Mounted only while the dialog is open. An element with `data-autofocus` gets the focus. */
  children: ReactNode;
}

/** `closedby="any"` would do this, but Safari lacks it. The backdrop's events come to the dialog itself. */
function closeFromBackdrop(event: MouseEvent<HTMLDialogElement>) {
  const { target, currentTarget: dialog, clientX: x, clientY: y } = event;
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  if (target !== dialog || event.button !== 0 || (x >= left && x <= right && y >= top && y <= bottom)) return;
  // Or the press would take the focus from the button that gets it back.
  event.preventDefault();
  dialog.close();
}

/** The button that opened a dialog may be gone, as with a deleted row. The nearest part that is left takes the focus. */
function rescueFocus(around: HTMLElement[]): void {
  for (const part of around) {
    if (document.activeElement !== document.body || part === document.body) return;
    if (part.tabIndex < 0) part.tabIndex = -1;
    part.focus({ preventScroll: true });
  }
}

/** The browser's modal dialog, which holds the focus, closes on Escape and gives the focus back. */
export function Dialog({ open, onClose, title, wide, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    if (!open) return dialog.current?.close();
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    const around: HTMLElement[] = [];
    for (let part = dialog.current?.parentElement; part; part = part.parentElement) around.push(part);
    return () => void requestAnimationFrame(() => rescueFocus(around));
  }, [open]);

  return (
    <dialog
      ref={dialog}
      onMouseDown={closeFromBackdrop}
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
