import type { Category, ListedProduct, Product, ProductPage, ProductSummary } from "#contract/catalog.ts";
import type { Highlights } from "#contract/home.ts";
import type { OfflineCatalog } from "#contract/offline.ts";
import { cardDetails, partsOf } from "#domain/cards/details.ts";
import { aisleOf } from "#domain/catalog/category-tree.ts";
import { assortmentOf, featuredCombos, tiledCategories } from "#domain/catalog/highlights.ts";
import {
  findProducts,
  indexProducts,
  isInStock,
  LISTING_ORDERS,
  relatedTo,
  SHOP_PAGE_SIZE,
} from "#domain/catalog/listing.ts";
import { type ShelvedProduct, unpackProducts } from "#domain/catalog/packed-catalog.ts";
import { PLACEHOLDER_PICTURE } from "#domain/catalog/pictures.ts";
import { pageFigures, pageWindow } from "#domain/lists/paging.ts";
import type { SearchIndex } from "#domain/search/search.ts";
import { suggest } from "#domain/search/suggestions.ts";
import { inLanguage } from "#domain/text/language.ts";

/** Answers a read as the API would. Undefined for what a catalogue does not know. */
export type CatalogAnswers = (path: string, query: URLSearchParams) => object | undefined;

/** `pictures` has the address of each saved picture, by its hint. */
export function catalogAnswers(file: OfflineCatalog, pictures: Map<string, string>): CatalogAnswers {
  const { language, currency } = file;
  const products = unpackProducts(file.products);
  const categories = new Map(
    file.categories.map((category) => [category.id, { ...category, parentId: category.parent_id }]),
  );
  const sales = new Map(products.map(({ id }, place) => [id, file.sales_levels?.[place] ?? 0]));
  let index: SearchIndex | undefined;
  function searchIndex(): SearchIndex {
    index ??= indexProducts(products, categories, file.synonyms);
    return index;
  }

  const imageOf = (product?: ShelvedProduct): string =>
    pictures.get(product?.pictureHint ?? "") ?? PLACEHOLDER_PICTURE;
  const withId = (wanted: number): ShelvedProduct | undefined => products.find(({ id }) => id === wanted);
  const ofFamily = (wanted: string): ShelvedProduct[] => products.filter(({ family }) => family === wanted);

  function named({ id, name, parent_id }: OfflineCatalog["categories"][number]): Category {
    return { id, name: inLanguage(name, language), parent_id };
  }

  function summarize(product: ShelvedProduct): ProductSummary {
    return {
      id: product.id,
      slug: product.slug,
      name: inLanguage(product.name, language),
      price: product.price,
      computed_price: product.computedPrice,
      percent_off: product.percentOff || undefined,
      main_price: product.mainPrice,
      images: [imageOf(product)],
      emblem: product.emblem,
      in_stock: isInStock(product),
      ...product.selling,
    };
  }

  function listed(product: ShelvedProduct): ListedProduct {
    const category = categories.get(product.categoryId ?? 0);
    return {
      ...summarize(product),
      ...cardDetails(product, product.computedPrice, { withId, ofFamily, summarize }),
      short_description: inLanguage(product.shortDescription, language),
      category: category ? named(category) : null,
    };
  }

  function detailed(product: ShelvedProduct): Product {
    const { sku, stock } = product;
    const full_description = inLanguage(product.fullDescription, language);
    const parts = partsOf(product, language, ({ id }) => ({
      slug: withId(id)?.slug ?? null,
      image: imageOf(withId(id)),
      emblem: withId(id)?.emblem,
    }));
    return { ...listed(product), parts, sku, stock, full_description, rating: null, recent_comments: [] };
  }

  /** A filter that the server would refuse is ignored. */
  function shopPage(query: URLSearchParams): ProductPage {
    const number = (name: string): number | undefined =>
      /^\d+$/.test(query.get(name) ?? "") ? Number(query.get(name)) : undefined;
    const isOn = (name: string): boolean => /^(1|true)$/.test(query.get(name) ?? "");
    const filters = {
      search: query.get("search") ?? undefined,
      order: LISTING_ORDERS.find((order) => order === query.get("order")),
      category: number("category"),
      min: number("min"),
      max: number("max"),
      in_stock: isOn("in_stock"),
      on_sale: isOn("on_sale"),
    };
    const { hits, ...facts } = findProducts(
      { products, categories, searchIndex, sales },
      filters,
      (item) => item.computedPrice,
    );
    const paging = { page: number("page") || undefined, per_page: number("per_page") || undefined };
    const window = pageWindow(paging, file.shop_page_size ?? SHOP_PAGE_SIZE);
    const data = hits
      .slice(window.offset, window.offset + window.limit)
      .map(({ product, rank }) => ({ ...listed(product), text_rank: rank }));
    const aisle = aisleOf(filters.category, categories)?.map(named);
    return { data: { data, ...pageFigures(data.length, hits.length, window) }, ...facts, aisle, currency };
  }

  function suggestions(typed: string): object {
    const describe = (id: number): ProductSummary | undefined => {
      const product = withId(id);
      return product && summarize(product);
    };
    return { data: suggest(searchIndex(), typed, describe, sales) };
  }

  function highlights(): Highlights {
    const tiles = tiledCategories(products, categories);
    return {
      categories: tiles.map(({ id, name, emblem }) => ({ id, name: inLanguage(name, language), emblem })),
      combos: featuredCombos(products).map(listed),
      usual: [],
      currency,
    };
  }

  const list = (some: ShelvedProduct[]): object => ({ data: some.map(listed), currency });
  const withIds = (ids: number[]): object => list(ids.flatMap((wanted) => withId(wanted) ?? []));

  return (path, query) => {
    if (path === "/api/products-for-store") return shopPage(query);
    if (path === "/api/categories/list") return { data: file.categories.map(named) };
    if (path === "/api/search/suggestions") return suggestions(query.get("search") ?? "");
    if (path === "/api/home") return highlights();
    if (path === "/api/home/assortment") return list(assortmentOf(products));
    if (path === "/api/metrics/products/most-sold") return withIds(file.most_sold);
    if (path === "/api/metrics/products/trending") return withIds(file.trending);
    if (path === "/api/metrics/products/top-rated" || path === "/api/all-discounts") return list([]);
    const [, slug, related] = /^\/api\/products-for-store\/([^/]+)(\/related)?$/.exec(path) ?? [];
    const product = products.find((candidate) => candidate.slug === slug);
    return (
      product &&
      (related ? list(relatedTo(product, products, categories)) : { data: detailed(product), currency })
    );
  };
}
