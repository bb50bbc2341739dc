import { useMessages } from "next-intl";
import type { ErrorWords } from "./form";

/** In a server component, or in a client one that has been given the account messages. */
export function useErrorWords(): ErrorWords {
  return useMessages().account.errors;
}
