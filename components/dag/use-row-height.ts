import { useSyncExternalStore } from "react";

/** The styles' `touch` variant. */
const touch = () => matchMedia("(pointer: coarse), (width < 40rem)");

function subscribe(onChange: () => void) {
  const query = touch();
  query.addEventListener("change", onChange);
  return () => query.removeEventListener("change", onChange);
}

/** In pixels, for the views that draw only the rows in sight and so cannot leave it to the styles. */
export function useRowHeight(): number {
  return useSyncExternalStore(subscribe, () => (touch().matches ? 44 : 28));
}
