import type { Category, ListedProduct, ProductList, ProductSummary, ShownPart } from "#contract/catalog.ts";
import { cardDetails, partsOf, type Showcase } from "#domain/cards/details.ts";
import { roomBeside } from "#domain/catalog/availability.ts";
import { isInStock } from "#domain/catalog/listing.ts";
import { PLACEHOLDER_PICTURE, pictureUrl } from "#domain/catalog/pictures.ts";
import { fromThousandths, ONE, weightUnit } from "#domain/catalog/quantity.ts";
import { convertPrice } from "#domain/money/money.ts";
import { unitPrice } from "#domain/money/pricing.ts";
import { inLanguage, type Language } from "#domain/text/language.ts";
import type { VisitorTerms } from "#server/terms/store-terms/terms.ts";
import { shownPictureIds } from "../products/combo-picture.ts";
import type { Sellable } from "../products/sellable.ts";
import type { CategoryRow, ProductRow } from "../products/tables.ts";
import { emblemOf } from "./emblems.ts";
import type { Shelf } from "./snapshot.ts";

export function presentCategory(category: CategoryRow, language: Language): Category {
  return {
    id: category.id,
    name: inLanguage(category.name, language),
    parent_id: category.parentId ?? undefined,
  };
}

function presentTiers({ tiers }: Sellable, lowest: number, terms: VisitorTerms): ProductSummary["tiers"] {
  const lower = tiers.filter(({ price }) => price < lowest);
  if (lower.length === 0) return undefined;
  return lower.map(({ from, price }) => ({
    from: fromThousandths(from),
    price: convertPrice(price, terms),
    main_price: terms.currency.isMain ? undefined : price,
  }));
}

function picturesOf(product: ProductRow, terms: VisitorTerms): Pick<ProductSummary, "images" | "emblem"> {
  const images = shownPictureIds(product).map((id) => pictureUrl(id));
  return images.length > 0 ? { images } : { images: [PLACEHOLDER_PICTURE], emblem: emblemOf(product, terms) };
}

export function presentSummary(product: Sellable, terms: VisitorTerms): ProductSummary {
  const price = unitPrice(product, terms);
  const { images, emblem } = picturesOf(product, terms);
  const ration = roomBeside<ProductRow>(product, undefined, ["maxPerOrder"]);
  return {
    id: product.id,
    slug: product.slug,
    name: inLanguage(product.name, terms.language),
    price: price.regular,
    computed_price: price.computed,
    percent_off: price.percentOff || undefined,
    main_price: terms.currency.isMain ? undefined : price.inMain,
    images,
    emblem,
    in_stock: isInStock(product),
    unit: weightUnit(product.unit),
    step: product.step === ONE ? undefined : fromThousandths(product.step),
    tiers: presentTiers(product, price.inMain, terms),
    max_per_order: ration && fromThousandths(ration.available),
  };
}

const showcaseOf = ({ catalog, terms }: Shelf): Showcase<Sellable, ProductSummary> => ({
  withId: (id) => catalog.byId.get(id),
  ofFamily: (family) => (catalog.idsByFamily.get(family) ?? []).flatMap((id) => catalog.byId.get(id) ?? []),
  summarize: (product) => presentSummary(product, terms),
});

export function presentListed(product: Sellable, shelf: Shelf): ListedProduct {
  const { catalog, terms } = shelf;
  const summary = presentSummary(product, terms);
  const category = product.categoryId === null ? undefined : catalog.categories.get(product.categoryId);
  // On Node 20, a spread followed by more fields costs a tenth of a list's time.
  return Object.assign(summary, cardDetails(product, summary.computed_price, showcaseOf(shelf)), {
    short_description: inLanguage(product.shortDescription, terms.language),
    category: category ? presentCategory(category, terms.language) : null,
  });
}

export function presentParts(combo: Sellable, terms: VisitorTerms): ShownPart[] | undefined {
  return partsOf(combo, terms.language, (part) => {
    const { images, emblem } = picturesOf(part, terms);
    return { slug: part.isPublished ? part.slug : null, image: images[0] ?? PLACEHOLDER_PICTURE, emblem };
  });
}

export function presentList(products: Sellable[], shelf: Shelf): ProductList {
  return {
    data: products.map((product) => presentListed(product, shelf)),
    currency: shelf.terms.currency.code,
  };
}
