import { ok } from "node:assert/strict";
import { randomUUID } from "node:crypto";
import type { ListedProduct } from "#contract/catalog.ts";
import { deliveryPrice } from "#domain/money/delivery-price.ts";
import { seededRandom } from "#server/app/demo/random.ts";
import { TYPED_CHECKOUT } from "../../tests/support/shopping.ts";
import { type Answer, Browser } from "./browser.ts";

export const LIST = "/api/products-for-store";
export const PLACE = { shipping_method: "home_shipping", province: "La Habana", municipality: "Playa" };
export const CASH = 1;
const ORDERS = ["default", "default", "latest", "cheapest", "expensive"];
/** Every reply's status is checked, and the content of one in this many. */
const READ_ONE_IN = 20;

export type Work = () => Promise<unknown>;
export type WorkName =
  "list" | "product" | "search" | "repeatedSearch" | "checkout" | "page" | "newPage" | "everyPage";

/** The first 2,000, which a store of any size has. */
async function readProducts(browser: Browser): Promise<ListedProduct[]> {
  const products: ListedProduct[] = [];
  for (let page = 1; page <= 20; page++)
    products.push(...(await browser.get(`${LIST}?per_page=100&page=${page}`)).json.data.data);
  return products;
}

export const addressOf = (number: number): string =>
  `10.${(number >> 16) & 255}.${(number >> 8) & 255}.${number & 255}`;

/** A guest who has their CSRF cookie makes each call that the storefront's script would make. */
export async function checkOut(guest: Browser, number: number, productIds: number[]): Promise<void> {
  const lines = productIds.map((product_id, position) => ({ product_id, quantity: position + 1 }));
  for (const [position, line] of lines.entries()) {
    await guest.send("POST", "/api/cart-items", line);
    await guest.send("POST", "/api/cart-discount", { cart_items: lines.slice(0, position + 1) });
  }
  const { tariff } = (await guest.get("/api/checkout/lists")).json.data;
  const { quote } = (await guest.get("/api/checkout/start")).json.data;
  await guest.get("/api/checkout/shared-cart");

  const shipping = deliveryPrice(tariff, PLACE, { id: 0, main: true, exchange_rate: "1" });
  ok("amount" in shipping);
  const order = {
    ...{ ...TYPED_CHECKOUT, ...PLACE, email: `guest${number}@example.com`, payment: CASH },
    ...{ expected_total: quote.total + shipping.amount, expected_lines: lines },
  };
  const key = randomUUID();
  await guest.get(`/api/checkout/placed?key=${key}`);
  const placed = await guest.send("POST", "/api/orders", order, { "Idempotency-Key": key });
  ok(placed.json.order_url);
}

const hasCards = ({ text }: Answer): boolean => text.split('href="/products/').length > 10;

/** What shoppers do, each time with other pages, words, products, currencies and languages. */
export async function shoppersWorks(url: string): Promise<Record<WorkName, Work>> {
  const { between, pick } = seededRandom(8);
  const visitors = ["USD", "CUP", "MLC"].flatMap((currency) =>
    ["es", "es", "en"].map((language) => new Browser(url, { currency, language })),
  );
  const products = await readProducts(new Browser(url));
  // As `addProducts` stocks them.
  const plentiful = products.filter(({ slug }) => Number(/-v(\d+)$/.exec(slug)?.[1]) % 50 > 1);
  const ofCards = products.flatMap(({ category }) => category?.id ?? []);
  const categoryIds: number[] = [];
  for (const id of new Set(ofCards))
    if ((await new Browser(url).get(`${LIST}?category=${id}`)).json.data.total >= 50) categoryIds.push(id);
  // A family of variants is one card, so there are fewer cards than products.
  const fullPages = Math.floor(products.length / 10);
  let [replies, guests, searchesRead, misses, newPages] = [0, 0, 0, 0, 0];

  async function read(path: string, isRight: (answer: Answer) => boolean): Promise<void> {
    const answer = await pick(visitors).get(path);
    if (replies++ % READ_ONE_IN === 0) ok(isRight(answer), `${path} gave a wrong reply`);
  }

  function listQuery(): string {
    const order = pick(ORDERS);
    return between(0, 1)
      ? `order=${order}&page=${between(1, fullPages)}`
      : `order=${order}&page=${between(1, 5)}&category=${pick(categoryIds)}`;
  }

  /** One word of a name, two, the start of one, or one with a letter doubled. */
  function words(): string {
    const all = pick(products).name.match(/\p{L}{4,}/gu) ?? ["arroz"];
    const word = pick(all);
    return pick([word, word, `${all[0]} ${word}`, word.slice(0, 5), word.slice(0, 3) + word.slice(2)]);
  }
  /** A few words, such as those for packaging, rightly find nothing. */
  const isSearching = ({ json }: Answer): boolean => {
    searchesRead++;
    return json.data.total > 0 || ++misses <= 3 + searchesRead / 10;
  };
  const search = (text: string): Promise<void> =>
    read(`${LIST}?search=${encodeURIComponent(text)}`, isSearching);

  return {
    list: () => read(`${LIST}?${listQuery()}`, ({ json }) => json.data.data.length === 10),
    product() {
      const { id, slug } = pick(products);
      return read(`${LIST}/${slug}`, ({ json }) => json.data.id === id);
    },
    search: () => search(words()),
    repeatedSearch: () => search("arroz"),
    async checkout() {
      const ids = new Set<number>();
      while (ids.size < 3) ids.add(pick(plentiful).id);
      const number = ++guests;
      const guest = new Browser(url, {}, addressOf(number));
      await guest.get("/sanctum/csrf-cookie");
      await checkOut(guest, number, [...ids]);
    },
    page: () => read(`/shop?${listQuery()}`, hasCards),
    async everyPage() {
      const pages = (count: number): number[] => Array.from({ length: count }, (_, at) => at + 1);
      const lists = [
        ...pages(fullPages).map((page) => `page=${page}`),
        ...categoryIds.flatMap((id) => pages(5).map((page) => `page=${page}&category=${id}`)),
      ];
      const queries = [...new Set(ORDERS)].flatMap((order) => lists.map((list) => `order=${order}&${list}`));
      for (const query of queries)
        await Promise.all(visitors.map((visitor) => visitor.get(`/shop?${query}`)));
    },
    newPage: () => read(`/shop?${listQuery()}&visit=${++newPages}`, hasCards),
  };
}
