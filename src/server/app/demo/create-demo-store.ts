import { eq } from "drizzle-orm";
import { toThousandths } from "#domain/catalog/quantity.ts";
import { DEFAULT_STEPS, type SoldAs } from "#domain/catalog/sold-as.ts";
import type { Localized } from "#domain/text/language.ts";
import { uniqueSlug } from "#domain/text/text.ts";
import { DAY, HOUR } from "#domain/time/durations.ts";
import { withContents } from "#server/catalog/products/sellable.ts";
import {
  categories,
  type ProductPicture,
  type ProductRow,
  products,
} from "#server/catalog/products/tables.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import type { MediaStore } from "#server/platform/media/media-store.ts";
import type { Services } from "#server/platform/services/services.ts";
import { createEmptyStore } from "../empty-store/create-store.ts";
import { renderArt } from "./art/render.ts";
import { DEMO_BANNERS, type DemoBanner } from "./banners.ts";
import { FRUIT } from "./catalog/fruit.ts";
import { DEMO_CATEGORIES, productsInShopOrder, type ShelvedProduct, STAPLE_SKUS } from "./catalog/index.ts";
import type { DemoCategory, DemoProduct } from "./catalog/types.ts";
import { addPastOrders } from "./past-orders.ts";
import { addPastRatings } from "./past-ratings.ts";
import { type Random, seededRandom } from "./random.ts";
import { addCurrencies, addDiscounts, addPaymentForms, describeStore, setTariff } from "./terms.ts";

const SEED = 53_168;
const PICTURE_SIDE = 480;
const COST_SHARE = 0.65;
const COFFEE_SKU = "DES-004";

type PicturedProduct = ShelvedProduct & { saved: ProductPicture[] };
type CategoryIdOf = (category: DemoCategory) => number;

/** Fills a database that has no store yet. The rows go in together or not at all. */
export async function createDemoStore({ db, media, now }: Services): Promise<void> {
  const goods: PicturedProduct[] = [];
  const waiting = productsInShopOrder();
  // A few at a time: enough to use every core, without holding every picture in memory.
  while (waiting.length > 0) {
    goods.push(...(await Promise.all(waiting.splice(0, 8).map((product) => withPictures(media, product)))));
  }
  const banners = await Promise.all(DEMO_BANNERS.map((banner) => withPicture(media, banner)));

  await db.transaction(async (tx) => {
    const random = seededRandom(SEED);
    await createEmptyStore(tx);
    await setTariff(tx, await addCurrencies(tx));
    const categoryIdOf = await addCategories(tx);
    const rows = await addProducts(tx, goods, categoryIdOf, now(), random);
    await fillCombos(tx, goods, rows);
    await addDiscounts(tx, {
      coffeeId: onlyRow(rows.filter(({ sku }) => sku === COFFEE_SKU)).id,
      fruitId: categoryIdOf(FRUIT),
    });
    await describeStore(
      tx,
      banners.map(({ pictureId, title, text, category }) => ({
        pictureId,
        title,
        text,
        link: category ? `/shop?category=${categoryIdOf(category)}` : "/shop",
      })),
    );
    await addPaymentForms(tx);
    await addPastOrders(tx, await withContents(tx, rows), now(), random);
    await addPastRatings(tx, now(), random);
  });
}

async function withPictures(media: MediaStore, product: ShelvedProduct): Promise<PicturedProduct> {
  const canvas = { width: PICTURE_SIDE, height: PICTURE_SIDE, background: product.category.tint };
  const saved = product.pictures.map(async (art) => ({ id: await media.save(await renderArt(art, canvas)) }));
  return { ...product, saved: await Promise.all(saved) };
}

async function withPicture(
  media: MediaStore,
  banner: DemoBanner,
): Promise<DemoBanner & { pictureId: string }> {
  const canvas = { width: 1280, height: 640, background: banner.background };
  return { ...banner, pictureId: await media.save(await renderArt(banner.art, canvas)) };
}

async function addCategories(tx: Db): Promise<CategoryIdOf> {
  const rows = await tx
    .insert(categories)
    .values(DEMO_CATEGORIES.map(({ name }, position) => ({ name, position })))
    .returning();
  return (category) => onlyRow(rows.filter(({ name }) => name.es === category.name.es)).id;
}

function ageOf({ sku, isNew }: DemoProduct, random: Random): number {
  if (isNew) return 6 * HOUR;
  // The staples are older than the oldest order.
  return (STAPLE_SKUS.includes(sku) ? random.between(150, 180) : random.between(8, 150)) * DAY;
}

function soldAs({ unit, tiers = [], maxPerOrder, family, options }: DemoProduct): Partial<SoldAs> {
  return {
    unit,
    step: DEFAULT_STEPS[unit ?? "each"],
    tiers: tiers.map(({ from, price }) => ({ from: toThousandths(from), price })),
    maxPerOrder: toThousandths(maxPerOrder ?? null),
    family,
    options,
  };
}

/** A part has no id until it is stored. */
async function fillCombos(tx: Db, goods: DemoProduct[], rows: ProductRow[]): Promise<void> {
  for (const combo of goods) {
    if (!combo.parts) continue;
    const rowOf = (sku: string): ProductRow => onlyRow(rows.filter((row) => row.sku === sku));
    const row = rowOf(combo.sku);
    row.parts = Object.entries(combo.parts).map(([sku, quantity]) => ({
      productId: rowOf(sku).id,
      quantity: toThousandths(quantity),
    }));
    await tx.update(products).set({ parts: row.parts }).where(eq(products.id, row.id));
  }
}

function addProducts(
  tx: Db,
  goods: PicturedProduct[],
  categoryIdOf: CategoryIdOf,
  now: Date,
  random: Random,
): Promise<ProductRow[]> {
  const slugs = new Set<string>();
  const values = goods.map((product) => {
    const { sku, price, salePrice, stock, es, en, category, saved } = product;
    const text = (index: 0 | 1 | 2): Localized => ({ es: es[index], en: en[index] });
    const slug = uniqueSlug(es[0], slugs);
    slugs.add(slug);
    return {
      sku,
      slug,
      name: text(0),
      shortDescription: text(1),
      fullDescription: text(2),
      categoryId: categoryIdOf(category),
      price,
      salePrice,
      stock: toThousandths(stock ?? null),
      ...soldAs(product),
      cost: product.parts ? null : Math.round(price * COST_SHARE),
      pictures: saved,
      createdAt: new Date(now.getTime() - ageOf(product, random)),
    };
  });
  return tx.insert(products).values(values).returning();
}
