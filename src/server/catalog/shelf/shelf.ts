import type { Sales } from "#domain/search/search.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { termsFor, type VisitorTerms } from "#server/terms/store-terms/terms.ts";
import type { Catalog } from "./snapshot.ts";
import { currentCatalog } from "./snapshot.ts";

/** The catalogue as one visitor sees it now: what most read-only routes start from. */
export interface Shelf {
  catalog: Catalog;
  terms: VisitorTerms;
  /** Only a search needs the sales. */
  sales?: Sales;
}

export async function shelfFor(
  services: Services,
  visitor: Pick<Visitor, "language" | "currencyCode">,
): Promise<Shelf> {
  const catalog = await currentCatalog(services);
  return { catalog, terms: termsFor(catalog.terms, visitor, services.now()) };
}
