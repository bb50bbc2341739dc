import { createContext, use, useSyncExternalStore } from "react";
import type { DraftSession, DraftView } from "./draft-session";

export const DraftContext = createContext<DraftSession | undefined>(undefined);

export function useStudio(): DraftView & { session: DraftSession } {
  const session = use(DraftContext);
  if (!session) throw new Error("This belongs inside the studio.");
  const read = () => session.view;
  return { ...useSyncExternalStore(session.subscribe, read, read), session };
}
