import { type ReactNode, useEffect, useRef } from "react";
import { Form, useSubmit } from "react-router";
import type { AdminCategory } from "#contract/admin/categories.ts";
import { PRODUCT_VIEW_NAMES, PRODUCT_VIEWS } from "#domain/catalog/product-views.ts";
import { CategoryField } from "../categories/pickers.tsx";
import { useLanguage } from "../texts/admin-texts.ts";
import { OptionsField } from "../ui/admin-fields.tsx";
import { useFormEdits } from "../ui/form-edits.ts";
import { readText, SearchField } from "../ui/list-parts.tsx";
import styles from "./products.module.css";
import { useProductTexts } from "./texts.ts";

export type Filters = Partial<Record<"search" | "category" | "show", string>>;

/** A value that makes no sense counts as none. */
export function readFilters(params: URLSearchParams): Filters {
  return {
    search: readText(params, "search"),
    category: /^\d{1,9}$/.exec(params.get("category") ?? "")?.[0],
    show: PRODUCT_VIEWS.find((view) => view === params.get("show")),
  };
}

interface Props {
  filters: Filters;
  categories: AdminCategory[];
}

/** Which products: for the list, and for a change of prices. */
export function FilterFields({
  filters: given,
  categories,
  hasButton = false,
}: Props & { hasButton?: boolean }): ReactNode {
  const p = useProductTexts();
  const language = useLanguage();
  const filters = { ...given, ...useFormEdits().start };
  // Few stores need these two views, and a notice links to each.
  const views = PRODUCT_VIEWS.filter(
    (view) => !["zero_price", "no_cost"].includes(view) || view === filters.show,
  );
  return (
    <div className={styles.filters}>
      <SearchField label={p.search} value={filters.search} hasButton={hasButton} />
      <CategoryField
        name="category"
        label={p.category}
        defaultValue={filters.category}
        categories={categories}
        blank={p.anyCategory}
        zero={p.noCategory}
      />
      <OptionsField
        name="show"
        label={p.show}
        required={false}
        defaultValue={filters.show}
        options={[["", p.all], ...views.map((view) => [view, PRODUCT_VIEW_NAMES[view][language]] as const)]}
      />
    </div>
  );
}

export function ProductFilters(props: Props): ReactNode {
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
      <FilterFields {...props} hasButton />
    </Form>
  );
}
