import { useMessages } from "next-intl";
import type { ErrorWords } from "./form";

/** For server components, which pass them to a form. */
export function useErrorWords(): ErrorWords {
  return useMessages().account.errors;
}
