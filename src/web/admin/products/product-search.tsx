import { type ReactNode, useEffect, useState } from "react";
import type { AdminProductSummary } from "#contract/admin/products.ts";
import type { Page } from "#contract/envelopes.ts";
import { MAX_SEARCH_LENGTH } from "#domain/store/limits.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { ApiError, attempt } from "#web/api/client.ts";
import { TextField } from "#web/ui/forms/fields.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { getProducts } from "./api.ts";
import { useProductTexts } from "./texts.ts";

const TYPING_PAUSE_MS = 300;
const MAX_FOUND = 10;

type Answer = Page<AdminProductSummary> | "searching" | "failed" | undefined;

interface ProductSearch {
  typed: string;
  setTyped(typed: string): void;
  answer: Answer;
  found: AdminProductSummary[];
}

/** Finds products as their name is typed, for a form that chooses some. */
export function useProductSearch(): ProductSearch {
  const [typed, setTyped] = useState("");
  const [last, setLast] = useState<{ search: string; answer: Answer }>();
  const search = typed.trim();
  useEffect(() => {
    if (!search) return;
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const reply = await attempt(getProducts(browserApi, { search, per_page: MAX_FOUND }));
      if (isCurrent) setLast({ search, answer: reply instanceof ApiError ? "failed" : reply.data });
    }, TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [search]);
  const answer = search ? (last?.search === search ? last.answer : "searching") : undefined;
  return { typed, setTyped, answer, found: typeof answer === "object" ? answer.data : [] };
}

interface Props {
  search: ProductSearch;
  label: string;
  hint: string;
}

export function ProductSearchField({ search: { typed, setTyped, answer }, label, hint }: Props): ReactNode {
  const s = useProductTexts().searching;
  return (
    <div>
      <TextField
        name="search"
        type="search"
        data-passing
        label={label}
        hint={useHydrated() ? hint : s.needsScripts}
        required={false}
        autoComplete="off"
        maxLength={MAX_SEARCH_LENGTH}
        defaultValue={undefined}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        // Enter would save the form.
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <p className="muted" role="status">
        {typeof answer === "object" ? s.found(answer.data.length, answer.total) : answer && s[answer]}
      </p>
    </div>
  );
}
