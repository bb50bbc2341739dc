import { type RefObject, useEffect } from "react";

/** While the element covers the window, the page behind it is out of reach of the keyboard and screen readers. */
export function useFullWindow(element: RefObject<HTMLElement | null>, active: boolean): void {
  useEffect(() => {
    if (!active) return;
    const opener = document.activeElement;
    const behind: HTMLElement[] = [];
    for (let node = element.current; node?.parentElement && node !== document.body; node = node.parentElement) {
      for (const other of node.parentElement.children) {
        if (other !== node && other instanceof HTMLElement && !other.inert) behind.push(other);
      }
    }
    for (const other of behind) other.inert = true;
    if (!element.current?.contains(opener)) element.current?.focus();
    return () => {
      for (const other of behind) other.inert = false;
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, [element, active]);
}
