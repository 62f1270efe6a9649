import { createHash } from "node:crypto";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import type { StorePage } from "#contract/pages.ts";
import { PAGE_SLUGS } from "#domain/store/pages.ts";
import { storeSettings } from "#server/terms/settings/tables.ts";
import { addCategory, addCurrency, addProduct } from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore();
const page = async (slug: string, language = "es"): Promise<StorePage> =>
  (await store.visitor({ language }).get(`/api/pages/${slug}`)).body.data;
const prose = ({ summary, sections }: StorePage) =>
  [summary, ...sections.flatMap(({ paragraphs }) => paragraphs)].join("\n");

describe("pages", () => {
  test.each(PAGE_SLUGS)("%s is whole in both languages, in a store that gave no details", async (slug) => {
    const [es, en] = [await page(slug), await page(slug, "en")];
    const shape = ({ sections }: StorePage) =>
      sections.map(({ paragraphs, links }) => [paragraphs.length, links.length]);
    expect(shape(en)).toEqual(shape(es));
    expect(en.title).not.toBe(es.title);
    expect(prose(es) + prose(en)).not.toMatch(/null|undefined|false|: ?\.?$| {2}/m);
    expect(prose(es)).toContain("quien te entregue el pedido");
  });

  test.each([
    ["shipping-policy", "en", "within 1-2 business days"],
    ["shipping-policy", "es", "1-2 días hábiles"],
    ["privacy-policy", "en", "not for children under 13"],
    ["privacy-policy", "es", "menores de 13 años"],
    ["privacy-policy", "es", "Ley 149/2022"],
  ])("%s (%s) has 8 numbered sections and says %s", async (slug, language, words) => {
    const policy = await page(slug, language);
    expect([policy.is_numbered, policy.sections.length]).toEqual([true, 8]);
    expect(prose(policy)).toContain(words);
  });

  test("they follow the store's details, currencies and payment forms", async () => {
    await addCurrency(store, "CUP", "400");
    const details = { phone: "+5351234567", email: "hola@example.cu", address: "Calle 23 #456" };
    await store.db.update(storeSettings).set({ name: "La Ñapa", pickupAddress: "Línea 10", ...details });
    const faq = await page("faq");
    for (const words of ["La Ñapa", "USD o CUP", "Efectivo al recibir", "Línea 10", "Calle 23 #456"]) {
      expect(prose(faq)).toContain(words);
    }
    expect(prose(faq)).not.toContain("quien te entregue");
    expect((await page("contact")).sections[0]?.links).toEqual([
      { label: "+53 5 1234567", url: "tel:+5351234567" },
      { label: "WhatsApp", url: "https://wa.me/5351234567" },
      { label: "hola@example.cu", url: "mailto:hola@example.cu" },
    ]);
  });

  test("a landline is not offered for WhatsApp", async () => {
    await store.db.update(storeSettings).set({ phone: "+5378321234", email: null });
    expect((await page("contact")).sections[0]?.links).toEqual([
      { label: "+53 7 8321234", url: "tel:+5378321234" },
    ]);
    expect((await store.visitor().get("/api/settings/store-info")).body.data.is_landline).toBe(true);
  });

  test.each(["nothing", "constructor", "%00"])("%s is not a page", async (slug) => {
    expect((await store.visitor().get(`/api/pages/${slug}`)).status).toBe(404);
  });
});

describe("crawlers", () => {
  test("the sitemap lists what is published, and robots.txt bars none of it but bars private pages", async () => {
    const category = await addCategory(store, "Granos");
    await addProduct(store, "Arroz", { categoryId: category.id });
    await addProduct(store, "Borrador", { isPublished: false });
    const sitemap = await store.visitor().get("/sitemap.xml");
    expect(sitemap.headers.get("Content-Type")).toContain("application/xml");
    const paths = [...String(sitemap.body).matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url = ""]) =>
      url.slice(store.url.length),
    );
    expect(paths).toEqual([
      "/",
      "/shop",
      ...PAGE_SLUGS.map((slug) => `/${slug}`),
      `/shop?category=${category.id}`,
      "/products/arroz",
    ]);

    const robots: string = (await store.visitor().get("/robots.txt")).body;
    expect(robots).toContain(`Sitemap: ${store.url}/sitemap.xml`);
    const isBarred = (path: string) =>
      [...robots.matchAll(/^Disallow: (.+)$/gm)].some(([, prefix = ""]) => path.startsWith(prefix));
    expect([...paths, "/media/a-share.jpg"].filter(isBarred)).toEqual([]);
    expect(
      ["/cart", "/checkout", "/order/abc", "/orders", "/profile"].filter((path) => !isBarred(path)),
    ).toEqual([]);
  });
});

describe("a link's preview picture", () => {
  async function previewOf(picture: ReturnType<typeof sharp>): Promise<Buffer> {
    const id = await store.media.save(await picture.png().toBuffer());
    const response = await fetch(`${store.url}/media/${id}-share.jpg`);
    expect(response.headers.get("Content-Type")).toBe("image/jpeg");
    const preview = Buffer.from(await response.arrayBuffer());
    expect(await sharp(preview).metadata()).toMatchObject({ format: "jpeg", width: 1200, height: 630 });
    return preview;
  }

  test("shows a tall product whole and centred, on the colour that it was shot on", async () => {
    const bottle = sharp({ create: { width: 100, height: 800, channels: 3, background: "#f00" } });
    const preview = await previewOf(
      bottle.extend({ top: 100, bottom: 100, left: 900, right: 100, background: "#00f" }),
    );
    const pixels = await sharp(preview).raw().toBuffer();
    const colourAt = (x: number, y: number) => ((pixels[(y * 1200 + x) * 3] ?? 0) > 128 ? "red" : "blue");
    expect([30, 90, 540, 600].map((y) => colourAt(600, y))).toEqual(["blue", "red", "red", "blue"]);
    expect(pixels[0]).toBeLessThan(10);
    expect(pixels[2]).toBeGreaterThan(245);
  });

  test.each([
    [1, 1],
    [1, 1600],
    [1600, 2],
  ])("is made even of %i by %i pixels of one colour", async (width, height) => {
    await previewOf(sharp({ create: { width, height, channels: 4, background: "#0008" } }));
  });

  test("stays under 300 kB even for noise", async () => {
    const noise = createHash("shake256", { outputLength: 1200 * 630 * 3 }).digest();
    const preview = await previewOf(sharp(noise, { raw: { width: 1200, height: 630, channels: 3 } }));
    expect(preview.length).toBeLessThan(300_000);
  });

  test("is 404 for a picture that the store does not have", async () => {
    expect((await fetch(`${store.url}/media/0123456789abcdef-share.jpg`)).status).toBe(404);
  });
});
