import { type ReactNode, type SubmitEvent, useRef } from "react";
import { useLocation, useNavigate } from "react-router";
import { withQuery } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { valuesOf } from "#web/ui/forms/form-result.ts";
import { Icon } from "#web/ui/icon.tsx";
import { useAisle } from "../parts/categories/use-aisle.ts";
import { LazySuggestions } from "../parts/suggestions/lazy-suggestions.tsx";
import styles from "./search-form.module.css";

interface Props {
  label: string;
  hasCategories?: boolean;
}

/** Puts the phone's keyboard away, and closes the header's overlay. */
function leave(): void {
  (document.activeElement as HTMLElement | null)?.blur();
}

export function SearchForm({ label, hasCategories }: Props): ReactNode {
  const t = useTexts();
  const { tops, current } = useAisle();
  const navigate = useNavigate();
  const location = useLocation();
  const input = useRef<HTMLInputElement>(null);
  const params = new URLSearchParams(location.pathname === "/shop" ? location.search : "");
  const search = params.get("search") ?? "";
  // Browsing a category does not narrow the next search: that would hide products without saying so.
  const category = (search && params.get("category")) || "";

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = valuesOf(new FormData(event.currentTarget));
    leave();
    void navigate(withQuery("/shop", { search: typed.search?.trim(), category: typed.category }));
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: Chrome 95 has no `search` element.
    <form
      key={`${category} ${search}`}
      className={styles.form}
      role="search"
      aria-label={label}
      action="/shop"
      // Safari gives a tapped button no focus, and the overlay would close under the finger.
      tabIndex={-1}
      onSubmit={submit}
      onKeyDown={({ key, defaultPrevented }) =>
        key === "Escape" && !defaultPrevented && !input.current?.value && leave()
      }
    >
      <input
        ref={input}
        type="search"
        name="search"
        defaultValue={search}
        placeholder={t.layout.searchHint}
        aria-label={label}
      />
      <LazySuggestions input={input} />
      {hasCategories && tops.length > 0 && (
        <select name="category" defaultValue={category} aria-label={t.layout.category}>
          <option value="">{t.layout.allCategories}</option>
          {(current?.parent_id ? [current, ...tops] : tops).map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
      <button type="submit" aria-label={t.layout.search}>
        <Icon name="search" />
      </button>
    </form>
  );
}
