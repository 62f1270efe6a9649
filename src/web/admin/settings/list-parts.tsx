import type { ReactNode } from "react";
import { Form, useLocation } from "react-router";
import type { Page } from "#contract/envelopes.ts";
import { MAX_SEARCH_LENGTH } from "#domain/limits.ts";
import { withQuery } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { TextField } from "#web/ui/forms/fields.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { Pagination } from "#web/ui/pagination.tsx";
import { Chips } from "../ui/chips.tsx";
import { useListTexts } from "./list-texts.ts";
import styles from "./settings.module.css";
import { useSettingsTexts } from "./texts.ts";

export type ListFilters = Partial<Record<"search" | "state" | "page", string>>;

/** From an address's query. A value that makes no sense counts as none. */
export function readFilters(query: string, states: string[] = []): ListFilters {
  const params = new URLSearchParams(query);
  return {
    search: params.get("search")?.replace(/\p{C}/gu, "").trim().slice(0, MAX_SEARCH_LENGTH),
    state: states.find((state) => state === params.get("state")),
    page: /^[1-9]\d{0,5}$/.exec(params.get("page") ?? "")?.[0],
  };
}

export function SearchBox({ label, filters }: { label: string; filters: ListFilters }): ReactNode {
  return (
    // The key makes the field follow the address on Back.
    <Form key={filters.search} className={styles.search} action={useLocation().pathname}>
      {filters.state && <input type="hidden" name="state" value={filters.state} />}
      <TextField
        name="search"
        type="search"
        label={label}
        required={false}
        defaultValue={filters.search}
        maxLength={MAX_SEARCH_LENGTH}
      />
      <button type="submit" className={button.round} aria-label={useSettingsTexts().search}>
        <Icon name="search" />
      </button>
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

export function Pages({ page, filters }: { page: Page<unknown>; filters: ListFilters }): ReactNode {
  const { pathname } = useLocation();
  return (
    <Pagination
      current={page.current_page}
      last={page.last_page}
      linkTo={(number) => withQuery(pathname, { ...filters, page: number })}
    />
  );
}

/** The list at `path`, filtered as it was when the form was posted. */
export function backTo(path: string, returnTo: string, states?: string[]): string {
  return withQuery(path, readFilters(returnTo.split("?")[1] ?? "", states));
}
