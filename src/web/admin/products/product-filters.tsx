import { type ReactNode, useEffect, useRef } from "react";
import { Form, useSubmit } from "react-router";
import type { AdminCategory } from "#contract/admin-categories.ts";
import { inLanguage } from "#domain/language.ts";
import { MAX_SEARCH_LENGTH } from "#domain/limits.ts";
import { PRODUCT_VIEW_NAMES, PRODUCT_VIEWS } from "#domain/product-views.ts";
import button from "#web/ui/button.module.css";
import { TextField } from "#web/ui/forms/fields.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { useLanguage } from "../texts/office-texts.ts";
import { OptionsField } from "../ui/office-fields.tsx";
import styles from "./products.module.css";
import { useProductTexts } from "./texts.ts";

export type Filters = Partial<Record<"search" | "category" | "show", string>>;

/** A value that makes no sense counts as none. */
export function readFilters(params: URLSearchParams): Filters {
  return {
    search: params
      .get("search")
      ?.replace(/\p{Cc}/gu, " ")
      .trim()
      .slice(0, MAX_SEARCH_LENGTH),
    category: /^\d{1,9}$/.exec(params.get("category") ?? "")?.[0],
    show: PRODUCT_VIEWS.find((view) => view === params.get("show")),
  };
}

export function readPage(params: URLSearchParams): string | undefined {
  return /^[1-9]\d{0,5}$/.exec(params.get("page") ?? "")?.[0];
}

export function useCategoryOptions(categories: AdminCategory[]): [number, string][] {
  const language = useLanguage();
  return categories.map(({ id, name }) => [id, inLanguage(name, language)]);
}

interface Props {
  filters: Filters;
  categories: AdminCategory[];
}

/** Which products: for the list, and for a change of prices. Their `children` stand beside the search. */
export function FilterFields({ filters, categories, children }: Props & { children?: ReactNode }): ReactNode {
  const p = useProductTexts();
  const language = useLanguage();
  return (
    <div className={styles.filters}>
      <div className={styles.search}>
        <TextField
          name="search"
          type="search"
          label={p.search}
          required={false}
          defaultValue={filters.search}
          maxLength={MAX_SEARCH_LENGTH}
          autoComplete="off"
        />
        {children}
      </div>
      <OptionsField
        name="category"
        label={p.category}
        required={false}
        defaultValue={filters.category}
        options={[["", p.anyCategory], ...useCategoryOptions(categories), [0, p.noCategory]]}
      />
      <OptionsField
        name="show"
        label={p.show}
        required={false}
        defaultValue={filters.show}
        options={[
          ["", p.all],
          ...PRODUCT_VIEWS.map((view) => [view, PRODUCT_VIEW_NAMES[view][language]] as const),
        ]}
      />
    </div>
  );
}

export function ProductFilters(props: Props): ReactNode {
  const p = useProductTexts();
  const submit = useSubmit();
  const form = useRef<HTMLFormElement>(null);
  const { search = "", category = "", show = "" } = props.filters;
  const shown = useRef(String([search, category, show]));
  // The fields follow the address on Back. Drawing them anew would take the focus away.
  useEffect(() => {
    if (shown.current === String([search, category, show])) return;
    shown.current = String([search, category, show]);
    for (const [name, value] of Object.entries({ search, category, show })) {
      const field = form.current?.elements.namedItem(name);
      if (field && "value" in field) field.value = value;
    }
  }, [search, category, show]);
  return (
    <Form
      ref={form}
      action="/admin/products"
      onChange={({ target, currentTarget }) => target instanceof HTMLSelectElement && submit(currentTarget)}
    >
      <FilterFields {...props}>
        <button type="submit" className={button.round} aria-label={p.find}>
          <Icon name="search" />
        </button>
      </FilterFields>
    </Form>
  );
}
