import type { Customer } from "#contract/admin/customers.ts";
import { showAmount } from "../amounts.ts";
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

export function nameOf({ name, last_name }: Pick<Customer, "name" | "last_name">): string {
  return `${name} ${last_name}`.trim();
}

export function showSums(sums: Customer["debt"]): string {
  return sums.map(({ amount, currency }) => showAmount(amount, currency)).join(" + ");
}
