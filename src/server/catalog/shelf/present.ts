import type { Category, ListedProduct, ProductList, ProductSummary } from "#contract/catalog.ts";
import { isInStock } from "#domain/catalog/listing.ts";
import { PLACEHOLDER_PICTURE, pictureUrl } from "#domain/catalog/pictures.ts";
import { unitPrice } from "#domain/money/pricing.ts";
import { inLanguage, type Language } from "#domain/text/language.ts";
import type { VisitorTerms } from "#server/terms/store-terms/terms.ts";
import type { CategoryRow, ProductRow } from "../products/tables.ts";
import type { Shelf } from "./snapshot.ts";

export function presentCategory(category: CategoryRow, language: Language): Category {
  return { id: category.id, name: inLanguage(category.name, language) };
}

export function presentSummary(product: ProductRow, terms: VisitorTerms): ProductSummary {
  const price = unitPrice(product, terms);
  const images = product.pictures.flatMap(({ id }) => (id ? [pictureUrl(id)] : []));
  return {
    id: product.id,
    slug: product.slug,
    name: inLanguage(product.name, terms.language),
    price: price.regular,
    computed_price: price.computed,
    percent_off: price.percentOff || undefined,
    main_price: terms.currency.isMain ? undefined : price.inMain,
    images: images.length > 0 ? images : [PLACEHOLDER_PICTURE],
    in_stock: isInStock(product),
  };
}

export function presentListed(product: ProductRow, { catalog, terms }: Shelf): ListedProduct {
  const category = product.categoryId === null ? undefined : catalog.categories.get(product.categoryId);
  // On Node 20, a spread followed by more fields costs a tenth of a list's time.
  return Object.assign(presentSummary(product, terms), {
    short_description: inLanguage(product.shortDescription, terms.language),
    category: category ? presentCategory(category, terms.language) : null,
  });
}

export function presentList(products: ProductRow[], shelf: Shelf): ProductList {
  return {
    data: products.map((product) => presentListed(product, shelf)),
    currency: shelf.terms.currency.code,
  };
}
