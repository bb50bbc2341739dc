import { useCallback, useState } from "react";
import { useLabCall } from "@/components/sandbox/use-lab-call";
import { readViews, type Seen } from "./read-views";
import type { SessionsState, SessionsStore } from "./sessions-store";

export interface TableViews extends Partial<Seen> {
  choose: (table: string) => void;
  waiting: boolean;
  error: unknown;
  retry: () => void;
}

/** What each session sees of one table, read again after every change. Nothing is read until it is `wanted`. */
export function useTableViews(store: SessionsStore, state: SessionsState, wanted: boolean, first?: string): TableViews {
  const [chosen, choose] = useState(first);
  const read = useCallback(
    async () => (wanted ? readViews(store.sandbox, store.plan, chosen) : undefined),
    [store, wanted, chosen],
  );
  const { value, waiting, error, retry } = useLabCall(read, state.revision);
  return { ...value, choose, waiting: wanted && waiting, error: error ?? value?.error, retry };
}
