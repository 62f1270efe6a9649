import sharp from "sharp";
import { describe, expect, test } from "vitest";
import type { ListedProduct } from "#contract/catalog.ts";
import { type OfflineCatalog, offlineCatalog } from "#contract/offline.ts";
import { findProducts, indexProducts, type ListingQuery } from "#domain/catalog/listing.ts";
import { unpackProducts } from "#domain/catalog/packed-catalog.ts";
import { uniqueSlug } from "#domain/text/text.ts";
import { MINUTE } from "#domain/time/durations.ts";
import { productsInShopOrder } from "#server/app/demo/catalog/index.ts";
import { seededRandom } from "#server/app/demo/random.ts";
import { products } from "#server/catalog/products/tables.ts";
import { storeSettings } from "#server/terms/settings/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { addCategory, addCurrency, addDiscount, addProduct } from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore();
await addCurrency(store, "CUP", "367.5");
const pantry = await addCategory(store, "Despensa", "Pantry");
const meat = await addCategory(store, "Carnes");

async function download(cookies?: Record<string, string>): Promise<{ file: OfflineCatalog; bytes: number }> {
  // Filling the database holds this process for so long that an idle connection could be closed under us.
  const asked = { "Accept-Encoding": "br", Connection: "close" };
  const { body, headers } = await store.visitor(cookies).get("/api/catalog/offline", asked);
  expect(headers.get("Content-Encoding")).toBe("br");
  return { file: offlineCatalog.parse(body), bytes: Number(headers.get("Content-Length")) };
}

/** Real products' names with made-up brands and sizes, and descriptions of words drawn at random. */
function variedProducts(count: number): (typeof products.$inferInsert)[] {
  const { pick, between } = seededRandom(7);
  const demo = productsInShopOrder();
  const words = [
    ...new Set(
      demo.flatMap(
        ({ es }) =>
          es
            .join(" ")
            .toLowerCase()
            .match(/\p{L}{3,}/gu) ?? [],
      ),
    ),
  ];
  const some = (length: number, part: () => string): string[] => Array.from({ length }, part);
  const syllable = (): string => pick([..."bcdfglmnprstvz"]) + pick([..."aeiou"]);
  const brands = some(300, () => some(between(2, 4), syllable).join(""));
  const sentence = (length: number): string => some(length, () => pick(words)).join(" ");
  const slugs = new Set<string>();
  return Array.from({ length: count }, () => {
    const { es, en } = pick(demo);
    const kind = `${pick(brands)} ${between(1, 199) * 5} ${pick(["g", "ml", "oz", "u"])}`;
    const name = { es: `${es[0]} ${pick(words)} ${kind}`, en: `${en[0]} ${kind}` };
    const slug = uniqueSlug(name.es, slugs);
    slugs.add(slug);
    return {
      name,
      slug,
      sku: `${pick(["DES", "CAR", "ASE", "BEB"])}-${slugs.size}${between(10, 99)}`,
      price: between(30, 9000),
      stock: between(0, 12),
      categoryId: pick([pantry, meat]).id,
      createdAt: new Date(2026, 0, between(1, 300)),
      shortDescription: { es: sentence(between(5, 12)) },
      fullDescription: { es: sentence(between(20, 50)) },
      pictures: [{ id: some(16, () => between(0, 15).toString(16)).join("") }],
    };
  });
}

describe("the catalogue to save", () => {
  test("a small one comes whole, in the visitor's currency, with today's prices and no drafts", async () => {
    await addProduct(store, "Arroz", {
      price: 200,
      slug: "el-de-siempre",
      fullDescription: { es: "Suelto." },
    });
    const oil = await addProduct(store, "Aceite", { price: 400, stock: 0 });
    await addProduct(store, "Secreto", { isPublished: false });
    const endsAt = new Date(store.now().getTime() + MINUTE);
    await addDiscount(store, { appliesTo: "product", targetIds: [oil.id], value: 5000, endsAt });

    const { file } = await download({ currency: "CUP" });
    expect(file).toMatchObject({ currency: "CUP", language: "es", detail: "whole" });
    expect(unpackProducts(file.products)).toMatchObject([
      { slug: "el-de-siempre", price: 73_500, stock: null, fullDescription: { es: "Suelto." } },
      {
        id: oil.id,
        slug: "aceite",
        price: 147_000,
        computedPrice: 73_500,
        mainPrice: 200,
        percentOff: 50,
        stock: 0,
      },
    ]);
    store.advance(120_000);
    const later = await download({ currency: "CUP" });
    expect(unpackProducts(later.file.products)[1]?.computedPrice).toBe(147_000);
  });

  test("it carries how goods are sold only when some are not plain, and never a cost or a draft's details", async () => {
    expect((await download()).file.products).not.toHaveProperty("sold_as");
    const pork = await addProduct(store, "Cerdo", { unit: "lb", cost: 171_717 });
    const draft = await addProduct(store, "Mojo", {
      ...{
        isPublished: false,
        price: 282_828,
        cost: 171_717,
        sku: "OCULTO",
        slug: "oculto",
        family: "Oculto",
      },
      shortDescription: { es: "Oculto" },
    });
    const combo = await addProduct(store, "Combo", {
      parts: [
        [pork, 3.5],
        [draft, 1],
      ],
    });
    const { body } = await store.visitor().get("/api/catalog/offline");
    expect(body.products.sold_as).toEqual([
      { id: pork.id, unit: "lb", step: 0.5 },
      {
        id: combo.id,
        parts: [
          { id: pork.id, unit: "lb", quantity: 3.5 },
          { name: { es: "Mojo" }, quantity: 1 },
        ],
      },
    ]);
    expect(JSON.stringify(body)).not.toMatch(/171717|282828|oculto/i);
  });

  test("2,000 varied products weigh at most 100 kB, which is what the shopper is told", async () => {
    await store.db.delete(products);
    const rows = variedProducts(2000);
    for (let from = 0; from < rows.length; from += 500)
      await store.db.insert(products).values(rows.slice(from, from + 500));

    const { file, bytes } = await download();
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(100_000);
    expect((await store.visitor().get("/api/catalog/offline/size")).body.data).toEqual({
      products: 2000,
      bytes,
      detail: "short_descriptions",
    });
    expect(unpackProducts(file.products).map(({ slug }) => slug)).toEqual(rows.map(({ slug }) => slug));
  });

  test("it lists and searches as the store does", async () => {
    await store.db.update(products).set({ shortDescription: { es: "" }, fullDescription: { es: "" } });
    const { file } = await download();
    const saved = unpackProducts(file.products);
    const index = indexProducts(saved, new Map(file.categories.map((one) => [one.id, one])), file.synonyms);
    const queries: ListingQuery[] = [
      {},
      { order: "latest" },
      { order: "cheapest", category: meat.id, min: 500, max: 3000 },
      { search: "aros" },
      { search: "puerco", order: "expensive" },
      { search: "pantry milk" },
    ];
    for (const query of queries) {
      const { hits } = findProducts(
        { products: saved, categories: new Map(), searchIndex: () => index },
        query,
        (p) => p.computedPrice,
      );
      const parameters = new URLSearchParams(
        Object.entries({ ...query, per_page: 40 }).map((pair) => pair.map(String)),
      );
      const { data } = (await store.visitor().get(`/api/products-for-store?${parameters}`)).body;
      expect(data.total).toBeGreaterThan(0);
      expect([hits.length, hits.slice(0, 40).map(({ product }) => product.id)]).toEqual([
        data.total,
        data.data.map(({ id }: ListedProduct) => id),
      ]);
    }
  });
});

test("the app has the store's name and colour, and its icons follow the logo", async () => {
  async function icons(): Promise<{ src: string; centre: number[]; corner: number[] }[]> {
    const { body } = await store.visitor().get("/manifest.webmanifest");
    expect(body).toMatchObject({ name: "La Bodega", theme_color: "#112233", display: "standalone" });
    return Promise.all(
      body.icons.map(async ({ src, sizes }: { src: string; sizes: string }) => {
        const image = sharp(await (await fetch(store.url + src)).arrayBuffer());
        const { data, info } = await image.removeAlpha().raw().toBuffer({ resolveWithObject: true });
        expect(`${info.width}x${info.height}`).toBe(sizes);
        const middle = 3 * (info.width + 1) * (info.width / 2);
        return { src, corner: [...data.subarray(0, 3)], centre: [...data.subarray(middle, middle + 3)] };
      }),
    );
  }
  await store.db.update(storeSettings).set({ name: "La Bodega", accentColor: "#112233" });
  const plain = await icons();
  expect(plain.map(({ corner }) => corner)).toEqual(Array(2).fill([0x11, 0x22, 0x33]));

  const black = sharp({ create: { width: 90, height: 40, channels: 3, background: "black" } });
  await store.db.update(storeSettings).set({ logoId: await store.media.save(await black.png().toBuffer()) });
  expect(await icons()).toMatchObject(Array(2).fill({ corner: [255, 255, 255], centre: [0, 0, 0] }));
  expect((await store.visitor().get(plain[0]?.src ?? "")).status).toBe(404);
});

test("each reply says whom it was made for", async () => {
  const viewer = async (client = store.visitor({ language: "en" })) =>
    (await client.get("/api/session")).headers.get("Viewer");
  expect(await viewer()).toBe("0 en");
  expect(await viewer(await signedIn(store))).toMatch(/^[1-9]\d* es$/);
});
