let frame = 0;

/**
 * Call it just before a part of the page is replaced by one of the same size. WebKit first lays a new size container
 * out with no contents, and would scroll a reader near the end of the page up to fit that shorter page.
 */
export function holdPageHeight(): void {
  const { style, scrollHeight } = document.documentElement;
  style.minHeight = `${scrollHeight}px`;
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => {
    frame = requestAnimationFrame(() => style.removeProperty("min-height"));
  });
}
