import type { MerchantText } from "../text/language.ts";
import { uniqueSlug } from "../text/text.ts";
import type { Searchable } from "./listing.ts";
import { type PackedSoldAs, packSoldAs, type SavedSoldAs, withSoldAs } from "./packed-sold-as.ts";

/** A catalogue in few bytes. It goes by columns, since like things side by side compress better. */

/** Each level leaves out more than the last. */
export const CATALOG_DETAILS = ["whole", "short_descriptions", "no_descriptions", "names_only"] as const;
export type CatalogDetail = (typeof CATALOG_DETAILS)[number];

/** Enough of a picture's id to know it among those that a browser has saved. */
export const PICTURE_HINT_LENGTH = 6;

export interface ShelvedProduct extends Omit<Searchable, keyof SavedSoldAs>, SavedSoldAs {
  slug: string;
  price: number;
  computedPrice: number;
  percentOff?: number;
  /** `computedPrice` in the main currency, when the catalogue's is another. */
  mainPrice?: number;
  /** Empty for a product with no picture. */
  pictureHint: string;
  emblem?: string;
}

/** A column that is left out is empty. */
export interface PackedProducts {
  id_steps: number[];
  /** Steps of each product's place when sorted by age. */
  age_steps: number[];
  category_ids: number[];
  prices: number[];
  reductions: number[];
  /** These two are missing in a catalogue that was saved before they existed. */
  percents_off?: number[];
  main_prices?: number[];
  sold_out: number[];
  /** Empty where the Spanish name gives the slug. */
  slugs: string[];
  skus: string[];
  picture_hints: string[];
  /** Missing in a catalogue that was saved before they existed. */
  emblems?: string[];
  /** Spanish, then English. */
  names: string[][];
  short_descriptions: string[][];
  full_descriptions: string[][];
  /** Missing when every product is plain. */
  sold_as?: PackedSoldAs[];
}

const NO_SLUGS: ReadonlySet<string> = new Set();

const toSteps = (values: number[]): number[] =>
  values.map((value, place) => value - (values[place - 1] ?? 0));

function fromSteps(steps: number[]): number[] {
  let value = 0;
  return steps.map((step) => {
    value += step;
    return value;
  });
}

export function packProducts(products: ShelvedProduct[]): PackedProducts {
  const byAge = [...products].sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime() || a.id - b.id);
  const agePlaces = new Map(byAge.map(({ id }, place) => [id, place]));
  const texts = (field: "name" | "shortDescription" | "fullDescription"): string[][] => [
    products.map((product) => product[field].es),
    products.map((product) => product[field].en ?? ""),
  ];
  return {
    id_steps: toSteps(products.map(({ id }) => id)),
    age_steps: toSteps(products.map(({ id }) => agePlaces.get(id) ?? 0)),
    category_ids: products.map(({ categoryId }) => categoryId ?? 0),
    prices: products.map(({ price }) => price),
    reductions: products.map(({ price, computedPrice }) => price - computedPrice),
    percents_off: products.map(({ percentOff = 0 }) => percentOff),
    main_prices: products.flatMap(({ mainPrice }) => mainPrice ?? []),
    sold_out: products.map(({ stock }) => Number(stock === 0)),
    slugs: products.map(({ slug, name }) => (slug === uniqueSlug(name.es, NO_SLUGS) ? "" : slug)),
    skus: products.map(({ sku }) => sku ?? ""),
    picture_hints: products.map(({ pictureHint }) => pictureHint),
    emblems: products.map(({ emblem }) => emblem ?? ""),
    names: texts("name"),
    short_descriptions: texts("shortDescription"),
    full_descriptions: texts("fullDescription"),
    sold_as: packSoldAs(products),
  };
}

/** The Spanish names always stay, since addresses follow from them. */
export function withDetail(
  whole: PackedProducts,
  detail: CatalogDetail,
  readsEnglish: boolean,
): PackedProducts {
  const level = CATALOG_DETAILS.indexOf(detail);
  return {
    ...whole,
    ...(level >= 1 && { full_descriptions: [] }),
    ...(level >= 2 && { short_descriptions: [] }),
    ...(level >= 3 && {
      skus: [],
      picture_hints: [],
      emblems: [],
      names: whole.names.slice(0, readsEnglish ? 2 : 1),
    }),
  };
}

export function unpackProducts(packed: PackedProducts): ShelvedProduct[] {
  const agePlaces = fromSteps(packed.age_steps);
  const plain = fromSteps(packed.id_steps).map((id, place) => {
    const wording = ([es, en]: string[][]): MerchantText => ({
      es: es?.[place] ?? "",
      ...(en?.[place] && { en: en[place] }),
    });
    const name = wording(packed.names);
    const price = packed.prices[place] ?? 0;
    return {
      id,
      name,
      price,
      computedPrice: price - (packed.reductions[place] ?? 0),
      percentOff: packed.percents_off?.[place],
      mainPrice: packed.main_prices?.[place],
      slug: packed.slugs[place] || uniqueSlug(name.es, NO_SLUGS),
      sku: packed.skus[place] || null,
      categoryId: packed.category_ids[place] || null,
      stock: packed.sold_out[place] ? 0 : null,
      createdAt: new Date(agePlaces[place] ?? 0),
      pictureHint: packed.picture_hints[place] ?? "",
      emblem: packed.emblems?.[place] || undefined,
      shortDescription: wording(packed.short_descriptions),
      fullDescription: wording(packed.full_descriptions),
    };
  });
  return withSoldAs(plain, packed.sold_as);
}
