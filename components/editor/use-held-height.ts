import { type RefObject, useEffect, useState } from "react";
import type { EditorProps } from "./editor-props";

/**
 * Whether an editor that opened on a draft still keeps its example's height: until it is edited or lies below the
 * window, where nothing that the reader sees can move.
 */
export function useHeldHeight(element: RefObject<Element | null>, { value, example = value }: EditorProps): boolean {
  const [draft, setDraft] = useState(value === example ? null : value);
  if (draft !== null && draft !== value) setDraft(null);

  useEffect(() => {
    if (draft === null || !element.current) return;
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => !entry.isIntersecting && entry.boundingClientRect.top > 0)) setDraft(null);
    });
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [element, draft]);

  return draft !== null;
}
