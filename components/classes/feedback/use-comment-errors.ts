import { useMessages } from "next-intl";
import { useErrorWords } from "@/components/forms/error-words";
import type { ErrorWords } from "@/components/forms/form";

export function useCommentErrors(): ErrorWords {
  return { ...useErrorWords(), ...useMessages().comments.errors };
}
