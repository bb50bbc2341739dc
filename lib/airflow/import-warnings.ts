import type { Wording } from "@/lib/i18n/wording";
import type { ParseResult } from "./serialized-dag";
import { reason } from "./wording/phrases";

/** Python's warnings as it gave them, and then the lab's own in the reader's language. */
export function importWarnings(
  { warnings, dags }: ParseResult,
  words: (wording: Wording) => string,
): ParseResult["warnings"] {
  const markers = dags.flatMap(({ tasks }) => tasks.filter(({ operator }) => operator === "ExternalTaskMarker"));
  return [...warnings, ...markers.map(({ taskId, line }) => ({ line, message: words(reason("marker", { taskId })) }))];
}
