import { randomUUID } from "node:crypto";
import type { Browser } from "./browser.ts";
import { LIST, shoppersWorks, type Work } from "./works.ts";

const SMS =
  "El titular del telefono 5351000020 le ha realizado una transferencia a la cuenta 9200000000000000 de 35.00 USD. Nro. Transaccion KW400ABC12345.";

const SHOPPERS_READS = [
  ...["/", "/cart", "/checkout", "/sitemap.xml", `${LIST}?min=300&max=900`, `${LIST}/500/related`],
  ...["most-sold", "trending", "top-rated"].map((ranking) => `/api/metrics/products/${ranking}`),
  ...["categories/list", "all-discounts", "cart-discount/rules", "cart-items", "wishlist", "orders/my"].map(
    (path) => `/api/${path}`,
  ),
];

const ADMIN_READS = [
  ...["today", "today?days=90", "orders", "orders/500", "orders?state=pending", "orders?state=delivered"],
  ...["transfer_reported", "refund_due", "open_flag"].map((attention) => `orders?attention=${attention}`),
  ...["yanet", "yanet+soto", "B0005000"].map((search) => `orders?search=${search}`),
  ...["orders?municipality=Playa", "deliveries"],
  ...["pulse", "queue", "queue?tab=deliver", "queue?tab=owing", "queue?tab=all"],
  ...["customers", "customers?show=owing", "customers/51000125", "customers/51000125/orders", "todays-list"],
  ...["yanet+soto", "0125", "51500125"].map((search) => `customers?search=${search}`),
  ...["products", "products/500", "products?search=arroz", "products?category=3"],
  ...["low_stock", "sold_out", "published"].map((view) => `products?show=${view}`),
  ...["products/500/stock-movements", "categories", "ratings", "discounts", "currencies", "zones"],
  ...["payment-forms", "people", "couriers", "subscribers", "settings", "imports", "log"],
].map((path) => `/api/admin/${path}`);

/** A request to time, after whatever `before` does. */
export interface Timed {
  work: Work;
  before?: Work;
}

async function adminWrites(owner: Browser): Promise<Record<string, Timed>> {
  const path = "/api/admin/products/502";
  let product = (await owner.get(path)).json.data;
  async function save(method: string, body: object): Promise<void> {
    product = (await owner.send(method, path, body)).json.data;
  }
  const reprice = () => save("PATCH", { price: { seen: product.price, value: product.price + 1 } });
  const rename = () => save("PUT", { ...product, name: { es: `Arroz ${product.version}` } });
  let orderId = 0;
  async function findPending(): Promise<void> {
    orderId = (await owner.get("/api/admin/orders?state=pending&per_page=1")).json.data.data[0].id;
  }
  const onOrder = (action: string, body: () => object): Timed => ({
    before: findPending,
    work: () => owner.send("POST", `/api/admin/orders/${orderId}/${action}`, body()),
  });
  return {
    "Match a transfer's SMS": {
      work: () => owner.send("POST", "/api/admin/orders/sms-matches", { text: SMS }),
    },
    "Note on an order": onOrder("notes", () => ({ text: `Llamar antes: ${randomUUID()}` })),
    "Record a payment": onOrder("payments", () => ({ amount: 1, method: "cash", receipt: randomUUID() })),
    "Confirm an order": onOrder("state", () => ({ state: "confirmed" })),
    "Change a price": { work: reprice },
    "Rename a product": { work: rename },
    "First list after a change of price": { before: reprice, work: () => owner.get(LIST) },
    "First search after a renaming": { before: rename, work: () => owner.get(`${LIST}?search=arroz`) },
  };
}

/** What shoppers and the back office ask of a store. Exports are left out: they grow with what they export. */
export async function everyRequest(url: string, owner: Browser): Promise<Record<string, Timed>> {
  const works = await shoppersWorks(url);
  const { order_url } = (await owner.get("/api/admin/orders/500")).json.data;
  const { slug } = (await owner.get("/api/admin/products/500")).json.data;
  const read = (path: string): Timed => ({ work: () => owner.get(path) });
  const reads = (paths: string[]) => Object.fromEntries(paths.map((path) => [`\`${path}\``, read(path)]));
  return {
    "List of 10 products": { work: works.list },
    "Product by slug": { work: works.product },
    "Text search": { work: works.search },
    "Shop page": { work: works.page },
    "Product page": read(`/products/${slug}`),
    "An order's page": read(order_url),
    ...reads([...SHOPPERS_READS, ...ADMIN_READS]),
    "Whole guest checkout": { work: works.checkout },
    "Today after an order": { ...read("/api/admin/today"), before: works.checkout },
    ...(await adminWrites(owner)),
  };
}
