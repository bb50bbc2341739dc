import { useMessages } from "next-intl";
import { useErrorWords } from "@/components/forms/error-words";
import type { ErrorWords } from "@/components/forms/form";

export function useRulingErrors(): ErrorWords {
  return { ...useErrorWords(), ...useMessages().projects.staff.errors };
}
