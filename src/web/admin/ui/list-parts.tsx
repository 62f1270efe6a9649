import type { ReactNode } from "react";
import { useLocation } from "react-router";
import type { Page } from "#contract/envelopes.ts";
import { MAX_SEARCH_LENGTH } from "#domain/store/limits.ts";
import { withQuery } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import { TextField } from "#web/ui/forms/fields.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { Pagination } from "#web/ui/pagination.tsx";
import { useAdminTexts } from "../texts/admin-texts.ts";
import styles from "./admin-ui.module.css";

/** Typed text from an address, as the API takes it. */
export function readText(
  params: URLSearchParams,
  name: string,
  longest: number = MAX_SEARCH_LENGTH,
): string | undefined {
  return params
    .get(name)
    ?.replace(/\p{Cc}/gu, " ")
    .trim()
    .slice(0, longest);
}

/** A page that makes no sense counts as none. */
export function readPage(params: URLSearchParams): string | undefined {
  return /^[1-9]\d{0,5}$/.exec(params.get("page") ?? "")?.[0];
}

/** A day that makes no sense counts as none. */
export function readDay(params: URLSearchParams, name: string): string | undefined {
  const typed = /^2[01]\d\d-\d\d-\d\d$/.exec(params.get(name) ?? "")?.[0];
  return typed && new Date(typed).toJSON()?.startsWith(typed) ? typed : undefined;
}

export function readIds(params: URLSearchParams, name: string): string[] {
  return params.get(name)?.match(/\b[1-9]\d{0,8}\b/g) ?? [];
}

export function SearchButton(): ReactNode {
  return (
    <button type="submit" className={button.round} aria-label={useAdminTexts().list.search}>
      <Icon name="search" />
    </button>
  );
}

interface SearchProps {
  label: string;
  value: string | undefined;
  /** Off in a form that does more than search. */
  hasButton?: boolean;
}

export function SearchField({ label, value, hasButton = true }: SearchProps): ReactNode {
  return (
    <div className={styles.search}>
      <TextField
        name="search"
        type="search"
        label={label}
        required={false}
        defaultValue={value}
        maxLength={MAX_SEARCH_LENGTH}
        autoComplete="off"
      />
      {hasButton && <SearchButton />}
    </div>
  );
}

interface PagesProps {
  page: Pick<Page<unknown>, "current_page" | "last_page">;
  filters: Partial<Record<string, string>>;
}

/** Links to the other pages of this screen's list, filtered the same. */
export function Pages({ page, filters }: PagesProps): ReactNode {
  const { pathname } = useLocation();
  return (
    <Pagination
      current={page.current_page}
      last={page.last_page}
      linkTo={(number) => withQuery(pathname, { ...filters, page: number })}
    />
  );
}
