import { useEffect, useEffectEvent } from "react";

// Each open layer has an entry in the browser's history, at the page's own address.

const layers: (() => void)[] = [];
let entries = 0;
/** While the entries of closed layers are being left. A traversal takes time, and nothing may be pushed meanwhile. */
let unwinding = false;
let address = "";

function matchHistory(): void {
  if (unwinding) return;
  // A layer that closed because the page was left must not lead back to it.
  if (location.href !== address) entries = 0;
  address = location.href;
  while (entries < layers.length) history.pushState({ layer: ++entries }, "");
  unwinding = entries > layers.length;
  if (unwinding) history.go(layers.length - entries);
  entries = layers.length;
  if (unwinding || entries > 0) addEventListener("popstate", onTraversal, true);
  else removeEventListener("popstate", onTraversal, true);
}

function onTraversal(event: PopStateEvent): void {
  // If the page stays as it is, the router has nothing to restore or fetch.
  if (location.href === address) event.stopImmediatePropagation();
  if (!unwinding) {
    entries = Math.min(entries - 1, Number(event.state?.layer ?? 0));
    for (const close of layers.splice(entries).reverse()) close();
  }
  unwinding = false;
  matchHistory();
}

/** While something that covers the page is open, the browser's Back closes it rather than leave the page. */
export function useBackCloses(open: boolean, onClose: () => void): void {
  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (!open) return;
    const layer = () => close();
    layers.push(layer);
    matchHistory();
    return () => {
      if (layers.includes(layer)) layers.splice(layers.indexOf(layer), 1);
      // Layers that close together are left in one traversal.
      queueMicrotask(matchHistory);
    };
  }, [open]);
}
