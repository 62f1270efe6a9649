import { readPage, readText } from "../ui/list-parts.tsx";

export type Filters = Partial<Record<"search" | "show" | "page", string>>;

/** From an address's query. A value that makes no sense counts as none. */
export function readFilters(query: URLSearchParams): Filters {
  return {
    search: readText(query, "search") || undefined,
    show: query.get("show") === "owing" ? "owing" : undefined,
    page: readPage(query),
  };
}
