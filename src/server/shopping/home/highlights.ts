import type { ListedProduct } from "#contract/catalog.ts";
import type { Highlights } from "#contract/home.ts";
import { assortmentOf, featuredCombos, tiledCategories } from "#domain/catalog/highlights.ts";
import { categoryEmblem } from "#server/catalog/shelf/emblems.ts";
import { presentCategory, presentListed } from "#server/catalog/shelf/present.ts";
import { type Catalog, type Shelf, shelfFor } from "#server/catalog/shelf/snapshot.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import { oncePer } from "#server/platform/memo.ts";
import type { Services } from "#server/platform/services/services.ts";
import { usualProducts } from "./usual.ts";

const chosenFrom = oncePer(({ products, categories }: Catalog) => ({
  categories: tiledCategories(products, categories),
  combos: featuredCombos(products),
}));

export async function gatherHighlights(services: Services, visitor: Visitor): Promise<Highlights> {
  const shelf = await shelfFor(services, visitor);
  const { catalog, terms } = shelf;
  const { categories, combos } = chosenFrom(catalog);
  const usual = await usualProducts(services.db, catalog, visitor);
  return {
    categories: categories.map((category) => ({
      ...presentCategory(category, terms.language),
      emblem: categoryEmblem(category.id, terms),
    })),
    combos: combos.map((product) => presentListed(product, shelf)),
    usual: usual.map((product) => presentListed(product, shelf)),
    currency: terms.currency.code,
  };
}

const assortmentFrom = oncePer(({ products }: Catalog) => assortmentOf(products));

export function gatherAssortment(shelf: Shelf): ListedProduct[] {
  return assortmentFrom(shelf.catalog).map((product) => presentListed(product, shelf));
}
