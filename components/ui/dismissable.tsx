import type { ReactNode } from "react";
import { CloseButton } from "./close-button";
import { keepFocus } from "./keep-focus";

/** Makes a `Notice` a strip across a card, with a button that closes it. */
export function Dismissable({ onDismiss, children }: { onDismiss: () => void; children: ReactNode }) {
  return (
    <div onClickCapture={keepFocus} className="relative shrink-0 border-b [&>[role]]:rounded-none [&>[role]]:pr-13">
      {children}
      <CloseButton onClick={onDismiss} className="absolute top-1.5 touch:top-0 right-1.5" />
    </div>
  );
}
