import { useLocale } from "next-intl";
import { useEffect, useState } from "react";
import type { SearchHit } from "@/lib/content/model";
import { callApi } from "@/lib/server/call-api";

const TYPING_PAUSE_MS = 100;

/** The hits of the last answered query, which stay on screen while the next is on its way. Null hits: it failed. */
export function useSearch(query: string) {
  const locale = useLocale();
  const [answer, setAnswer] = useState<{ query: string; hits: SearchHit[] | null }>();
  const answered = answer?.query === query;

  useEffect(() => {
    if (answered || query === "") return;
    let current = true;
    const timer = setTimeout(async () => {
      const found = await callApi<{ hits: SearchHit[] }>(
        "GET",
        `/api/search?${new URLSearchParams({ q: query, locale })}`,
      );
      if (current) setAnswer({ query, hits: found.ok ? found.data.hits : null });
    }, TYPING_PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [query, locale, answered]);

  return {
    hits: (query !== "" && answer?.hits) || [],
    answered,
    failed: answered && answer.hits === null,
    retry: () => setAnswer(undefined),
  };
}
