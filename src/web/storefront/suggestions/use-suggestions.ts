import { useEffect, useState } from "react";
import type { Suggestion } from "#domain/suggestions.ts";
import { browserApi } from "#web/api/browser-client.ts";

const MIN_LENGTH = 2;
const PAUSE_MS = 250;

async function fetchSuggestions(search: string): Promise<Suggestion[] | undefined> {
  return (await browserApi.get<{ data: Suggestion[] }>("/api/search/suggestions", { search })).data;
}

/** The last answer stays while the next is on its way. Undefined when there is none, or it failed. */
export function useSuggestions(typed: string): Suggestion[] | undefined {
  const [suggestions, setSuggestions] = useState<Suggestion[]>();
  const search = typed.trim();
  useEffect(() => {
    if (search.length < MIN_LENGTH) return setSuggestions(undefined);
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const answer = await fetchSuggestions(search).catch(() => undefined);
      if (isCurrent) setSuggestions(answer);
    }, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [search]);
  return suggestions;
}
