import { EditorView } from "@codemirror/view";

const UPWARDS = new Set(["Tab", "ArrowUp", "ArrowLeft", "PageUp", "Home", "Backspace"]);

/** Neither CodeMirror nor the browser knows that the page's sticky header hides a cursor at the top of the window. */
export const clearOfHeader = EditorView.domEventObservers({
  keyup({ key }, view) {
    const cursor = UPWARDS.has(key) && view.coordsAtPos(view.state.selection.main.head);
    if (!cursor || view.dom.closest("dialog, [data-window]")) return;
    const header = Number.parseFloat(getComputedStyle(view.contentDOM).scrollMarginTop);
    const top = Math.max(cursor.top, view.dom.getBoundingClientRect().top);
    if (top < header) scrollBy(0, top - header);
  },
});
