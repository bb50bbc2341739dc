import { EditorView, ViewPlugin } from "@codemirror/view";

/** Problems and notices come as the author types, and take their room from the editor. They must not hide that line. */
export const cursorInSight = ViewPlugin.define((view) => {
  let isTyping = false;
  const observer = new ResizeObserver(() => {
    if (isTyping && view.hasFocus)
      view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main.head) });
  });
  observer.observe(view.scrollDOM);
  const listeners = new AbortController();
  const lookElsewhere = () => {
    isTyping = false;
  };
  for (const type of ["wheel", "pointerdown"])
    view.scrollDOM.addEventListener(type, lookElsewhere, { passive: true, signal: listeners.signal });
  return {
    update({ transactions }) {
      isTyping ||= transactions.some((change) => change.isUserEvent("input") || change.isUserEvent("delete"));
    },
    destroy() {
      observer.disconnect();
      listeners.abort();
    },
  };
});
