import type { ReactNode } from "react";

/** What comes in place of a form that is done. It takes the focus from the button that went with the form. */
export function FormResult({ children }: { children: ReactNode }) {
  return (
    <div ref={takeLostFocus} tabIndex={-1} className="space-y-4 outline-none">
      {children}
    </div>
  );
}

function takeLostFocus(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus();
}
