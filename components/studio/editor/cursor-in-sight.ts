import { EditorView, ViewPlugin } from "@codemirror/view";

/** Problems and notices come as the author types, and take their room from the editor. They must not hide that line. */
export const cursorInSight = ViewPlugin.define((view) => {
  let height = 0;
  const observer = new ResizeObserver(() => {
    const box = view.scrollDOM.getBoundingClientRect();
    const { head } = view.state.selection.main;
    const cursor = view.hasFocus && view.coordsAtPos(head);
    const wasInSight = cursor && cursor.top >= box.top && cursor.top < box.top + height;
    if (wasInSight && box.height < height) view.dispatch({ effects: EditorView.scrollIntoView(head) });
    height = box.height;
  });
  observer.observe(view.scrollDOM);
  return { destroy: () => observer.disconnect() };
});
