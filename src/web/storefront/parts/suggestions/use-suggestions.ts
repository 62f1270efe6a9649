import { useEffect, useState } from "react";
import type { Suggestion } from "#domain/search/suggestions.ts";
import { browserApi } from "#web/api/browser-client.ts";
import type { ApiClient } from "#web/api/client.ts";
import { isConnectionDown } from "#web/api/connection.ts";
import { savedCatalog } from "../../state/saved-copies/copies.ts";

const MIN_LENGTH = 2;
const PAUSE_MS = 250;

async function fetchSuggestions(search: string): Promise<Suggestion[] | undefined> {
  const ask = async (api?: ApiClient): Promise<Suggestion[] | undefined> =>
    (await api?.get<{ data: Suggestion[] }>("/api/search/suggestions", { search }))?.data;
  const askSaved = async (): Promise<Suggestion[] | undefined> =>
    ask((await savedCatalog().catch(() => undefined))?.api);
  return (isConnectionDown() && (await askSaved())) || ask(browserApi).catch(askSaved);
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
