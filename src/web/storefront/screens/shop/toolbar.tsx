import type { ReactNode } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { type ShopFilters, shopPath } from "../../state/shop-filters.ts";
import { FilterForm } from "./filter-form.tsx";
import styles from "./shop.module.css";

export function SortSelect({ filters }: { filters: ShopFilters }): ReactNode {
  const t = useTexts();
  const isHydrated = useHydrated();
  const { order = "default", ...kept } = filters;
  return (
    <FilterForm kept={kept} className={styles.sort}>
      <select
        key={order}
        name="order"
        defaultValue={order}
        aria-label={t.catalog.sortBy}
        onChange={({ target }) => target.form?.requestSubmit()}
      >
        {Object.entries(t.catalog.orders).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      {!isHydrated && (
        <button type="submit" className={button.round} aria-label={t.catalog.sort}>
          <Icon name="check" size={18} />
        </button>
      )}
    </FilterForm>
  );
}

export function ViewToggle({ filters }: { filters: ShopFilters }): ReactNode {
  const t = useTexts();
  return (
    <div className={styles.views}>
      {(["grid", "list"] as const).map((view) => (
        <Link
          key={view}
          className={button.round}
          to={shopPath({ ...filters, view: view === "list" ? view : undefined })}
          replace
          preventScrollReset
          aria-label={view === "list" ? t.catalog.listView : t.catalog.gridView}
          aria-current={(filters.view === "list") === (view === "list")}
        >
          <Icon name={view} size={18} />
        </Link>
      ))}
    </div>
  );
}
