import type { AdminCategory } from "#contract/admin/categories.ts";
import { getCurrencies } from "#web/api/store.ts";
import { getCategories } from "../categories/api.ts";
import { type AdminLoader, adminLoader } from "../ui/admin-loader.ts";

export interface CatalogChoices {
  categories: AdminCategory[];
  /** The main currency, which prices are in. */
  currency: string;
}

export const loadChoices: AdminLoader<CatalogChoices> = adminLoader(async (api) => {
  const [categories, currencies] = await Promise.all([getCategories(api), getCurrencies(api)]);
  return {
    categories: categories.data,
    currency: currencies.data.find(({ main }) => main)?.short_name ?? "",
  };
});
