import { useEffect, useEffectEvent, useState } from "react";

/** Takes files that are dropped anywhere on the page, and tells whether some are being dragged over it. */
export function useDrop(onDrop: (data: DataTransfer) => void): boolean {
  const [depth, setDepth] = useState(0);
  const dropped = useEffectEvent(onDrop);

  useEffect(() => {
    const listeners = new AbortController();
    function on(type: "dragenter" | "dragover" | "dragleave" | "drop", handle?: (data: DataTransfer) => void) {
      function listener(event: DragEvent) {
        if (!event.dataTransfer?.types.includes("Files")) return;
        // Otherwise the browser would leave the page for the file, or an editor would paste it into its text.
        event.preventDefault();
        event.stopPropagation();
        handle?.(event.dataTransfer);
      }
      addEventListener(type, listener, { capture: true, signal: listeners.signal });
    }
    on("dragover");
    on("dragenter", () => setDepth((before) => before + 1));
    on("dragleave", () => setDepth((before) => Math.max(0, before - 1)));
    on("drop", (data) => {
      setDepth(0);
      dropped(data);
    });
    return () => listeners.abort();
  }, []);

  return depth > 0;
}
