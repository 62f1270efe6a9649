import { eq } from "drizzle-orm";
import type { Order } from "#contract/orders.ts";
import { fromThousandths, toThousandths } from "#domain/catalog/quantity.ts";
import { DEFAULT_STEPS } from "#domain/catalog/sold-as.ts";
import { uniqueSlug } from "#domain/text/text.ts";
import { type CategoryRow, categories, type ProductRow, products } from "#server/catalog/products/tables.ts";
import { type CurrencyRow, currencies } from "#server/terms/currencies/tables.ts";
import { type DiscountRow, discounts } from "#server/terms/discounts/tables.ts";
import { type Db, onlyRow } from "../platform/database/database.ts";
import type { HttpClient, Reply } from "./http-client.ts";

type Store = { db: Db };
/** The quantities are decimals, as in the API. */
type ProductFields = Partial<Omit<typeof products.$inferInsert, "parts">> & {
  parts?: [product: { id: number }, quantity: number][];
};

function asColumns({
  stock,
  step,
  maxPerOrder,
  parts,
  tiers,
  ...fields
}: ProductFields): Partial<typeof products.$inferInsert> {
  const exact = (decimal: number | null | undefined) => decimal && toThousandths(decimal);
  return {
    ...fields,
    stock: exact(stock),
    step: exact(step) ?? (fields.unit && DEFAULT_STEPS[fields.unit]),
    maxPerOrder: exact(maxPerOrder),
    parts: parts?.map(([{ id }, quantity]) => ({ productId: id, quantity: toThousandths(quantity) })),
    tiers: tiers?.map(({ from, price }) => ({ from: toThousandths(from), price })),
  };
}

/** Costs 10.00 and is not counted, unless told otherwise. */
export async function addProduct(
  { db }: Store,
  name: string,
  fields: ProductFields = {},
): Promise<ProductRow> {
  const taken = new Set((await db.select({ slug: products.slug }).from(products)).map(({ slug }) => slug));
  const values = { name: { es: name }, slug: uniqueSlug(name, taken), price: 1000, ...asColumns(fields) };
  return onlyRow(await db.insert(products).values(values).returning());
}

export async function changeProduct({ db }: Store, { id }: ProductRow, fields: ProductFields): Promise<void> {
  await db.update(products).set(asColumns(fields)).where(eq(products.id, id));
}

export async function stockOf({ db }: Store, { id }: ProductRow): Promise<number | null> {
  return fromThousandths(onlyRow(await db.select().from(products).where(eq(products.id, id))).stock);
}

export async function addCategory({ db }: Store, es: string, en?: string): Promise<CategoryRow> {
  return onlyRow(await db.insert(categories).values({ name: { es, en } }).returning());
}

export async function addSubcategory(
  { db }: Store,
  parent: { id: number },
  es: string,
): Promise<CategoryRow> {
  return onlyRow(await db.insert(categories).values({ name: { es }, parentId: parent.id }).returning());
}

export async function addCurrency({ db }: Store, code: string, exchangeRate: string): Promise<CurrencyRow> {
  const values = { code, name: { es: code }, symbol: code, position: "back" as const, exchangeRate };
  return onlyRow(await db.insert(currencies).values(values).returning());
}

/** 10% off the cart, unless told otherwise. */
export async function addDiscount(
  { db }: Store,
  fields: Partial<typeof discounts.$inferInsert> = {},
): Promise<DiscountRow> {
  const texts = { name: { es: "Rebaja", en: "Sale" }, description: { es: "Una rebaja", en: "A sale" } };
  const values = { ...texts, appliesTo: "cart" as const, kind: "percent" as const, value: 1000, ...fields };
  return onlyRow(await db.insert(discounts).values(values).returning());
}

/** A valid guest checkout, paid in cash. */
export const CHECKOUT_FORM: Record<string, unknown> = {
  name: "Yanet",
  last_name: "Pérez Díaz",
  phone: "+1 305 555 0123",
  email: "yanet@example.com",
  buyer_address: "100 SW 8th St, Miami",
  beneficiary_name: "Caridad",
  beneficiary_lastname: "Díaz Soto",
  beneficiary_phone: "5 123 4567",
  beneficiary_ci: "62041512334",
  beneficiary_email: "caridad@example.com",
  shipping_method: "home_shipping",
  province: "La Habana",
  municipality: "Playa",
  address: "Calle 42 #1903 e/ 19 y 21",
  payment: 1,
};

export const BENEFICIARY_FORM: Record<string, unknown> = {
  name: CHECKOUT_FORM.beneficiary_name,
  last_name: CHECKOUT_FORM.beneficiary_lastname,
  phone_number: CHECKOUT_FORM.beneficiary_phone,
  email: CHECKOUT_FORM.beneficiary_email,
  identifier: CHECKOUT_FORM.beneficiary_ci,
};

export function putInCart(client: HttpClient, product: { id: number }, quantity = 1): Promise<Reply> {
  return client.post("/api/cart-items", { product_id: product.id, quantity });
}

export function checkOut(client: HttpClient, fields: object = {}, key?: string): Promise<Reply> {
  return client.post("/api/orders", { ...CHECKOUT_FORM, ...fields }, key ? { "Idempotency-Key": key } : {});
}

/** From the path of an order's private page to that of its API. */
export function apiLinkOf(orderUrl: string): string {
  return orderUrl.replace("/order/", "/api/order-links/");
}

/** The order that a checkout made, as its private link shows it. */
export async function orderOf(client: HttpClient, placed: Reply): Promise<Order> {
  if (placed.status !== 200) throw new Error(`No order was placed: ${placed.body.message}`);
  return (await client.get(apiLinkOf(placed.body.order_url))).body.data;
}
