import type { LoaderFunctionArgs } from "react-router";
import type { AdminCategory } from "#contract/admin/categories.ts";
import { apiContext } from "#web/api/client.ts";
import { getCurrencies } from "#web/api/store.ts";
import { getCategories } from "../categories/api.ts";
import { inOffice } from "../layout/in-office.ts";

export interface CatalogChoices {
  categories: AdminCategory[];
  /** The main one, which prices are in. */
  currency: string;
}

export async function loadChoices({ request, context }: LoaderFunctionArgs): Promise<CatalogChoices> {
  const api = context.get(apiContext);
  const [categories, currencies] = await inOffice(
    Promise.all([getCategories(api), getCurrencies(api)]),
    request,
  );
  return {
    categories: categories.data,
    currency: currencies.data.find(({ main }) => main)?.short_name ?? "",
  };
}
