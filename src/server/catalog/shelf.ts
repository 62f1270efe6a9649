import type { Visitor } from "../platform/http/visitor.ts";
import type { Services } from "../services.ts";
import { termsFor, type VisitorTerms } from "../settings/terms.ts";
import type { Catalog } from "./snapshot.ts";

/** The catalogue as one visitor sees it now: what most read-only routes start from. */
export interface Shelf {
  catalog: Catalog;
  terms: VisitorTerms;
}

export async function shelfFor(
  services: Services,
  visitor: Pick<Visitor, "language" | "currencyCode">,
): Promise<Shelf> {
  const catalog = await services.catalog.current();
  return { catalog, terms: termsFor(catalog.terms, visitor, services.now()) };
}
