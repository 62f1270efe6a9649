import type { ReactNode } from "react";
import { Form, useLocation } from "react-router";
import { withQuery } from "#web/api/client.ts";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Chips } from "../ui/chips.tsx";
import { readPage, readText, SearchField } from "../ui/list-parts.tsx";
import { useListTexts } from "./list-texts.ts";
import { useSettingsTexts } from "./texts.ts";

type ListFilters = Partial<Record<"search" | "state" | "page", string>>;

/** From an address's query. A value that makes no sense counts as none. */
export function readFilters(query: string, states: string[] = []): ListFilters {
  const params = new URLSearchParams(query);
  return {
    search: readText(params, "search"),
    state: states.find((state) => state === params.get("state")),
    page: readPage(params),
  };
}

export function SearchBox({ label, filters }: { label: string; filters: ListFilters }): ReactNode {
  return (
    // The key makes the field follow the address on Back.
    <Form key={filters.search} action={useLocation().pathname}>
      {filters.state && <input type="hidden" name="state" value={filters.state} />}
      <SearchField label={label} value={filters.search} />
    </Form>
  );
}

/** The state `all` is no filter. */
export function StateChips({
  names,
  filters,
}: {
  names: Record<string, string>;
  filters: ListFilters;
}): ReactNode {
  const { pathname } = useLocation();
  const chips = Object.entries(names).map(([state, text]) => ({
    to: withQuery(pathname, { search: filters.search, state: state === "all" ? null : state }),
    text,
    isCurrent: state === (filters.state ?? "all"),
  }));
  return <Chips label={useListTexts().filter} chips={chips} />;
}

export function NoMatch(): ReactNode {
  return <EmptyState icon="search" title={useSettingsTexts().noMatch} />;
}

/** The list at `path`, filtered as it was when the form was posted. */
export function backTo(path: string, returnTo: string, states?: string[]): string {
  return withQuery(path, readFilters(returnTo.split("?")[1] ?? "", states));
}
