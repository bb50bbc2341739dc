import { useSyncExternalStore } from "react";

const never = () => () => {};

/** False on the server and until React runs in the page, which is how long a button cannot act. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
