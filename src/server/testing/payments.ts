import { desc, eq } from "drizzle-orm";
import { type GatewayKind, PAYMENT_KINDS, type PaymentKind } from "#domain/orders/payment-kinds.ts";
import { addPaymentForms } from "#server/app/demo/terms.ts";
import { createEmptyStore } from "#server/app/empty-store/create-store.ts";
import { simulatorPage } from "#server/gateways/simulation/simulation.ts";
import { charges } from "#server/orders/charges/tables.ts";
import type { Services } from "#server/platform/services/services.ts";
import { paymentForms } from "#server/terms/payment-forms/tables.ts";
import { storeSettings } from "#server/terms/settings/tables.ts";
import { addCurrency, apiLinkOf, checkOut, putInCart } from "./fixtures.ts";
import type { HttpClient, Reply } from "./http-client.ts";
import type { TestStore } from "./test-store.ts";

/** A seed: a demo store with no products, pesos at 400, and one form of each kind. */
export async function storeWithEveryForm(services: Services): Promise<void> {
  await services.db.transaction(createEmptyStore);
  await services.db.update(storeSettings).set({ isDemo: true });
  await addCurrency(services, "CUP", "400");
  await addPaymentForms(services.db);
}

/** That seed adds them in the order of their kinds. */
export const formId = (kind: PaymentKind): number => PAYMENT_KINDS.indexOf(kind) + 1;

export interface TestOrder {
  id: number;
  reference: string;
  email: string;
  buyer: HttpClient;
  /** The API path of its private link. */
  link: string;
  reply: Reply;
}

let buyers = 0;

/** A new guest orders a product, in dollars where the form takes them. */
export async function order(
  store: TestStore,
  kind: PaymentKind,
  product: { id: number },
  quantity = 1,
): Promise<TestOrder> {
  const buyer = store.visitor();
  const email = `buyer${++buyers}@example.com`;
  await putInCart(buyer, product, quantity);
  const reply = await checkOut(buyer, { payment: formId(kind), email }, "key");
  if (reply.status !== 200) throw new Error(`The order was refused: ${reply.body.message}`);
  const link = apiLinkOf(reply.body.order_url);
  return { ...reply.body.payform.transaction, email, buyer, link, reply };
}

/** A new guest orders these lines, for cash unless `fields` say otherwise. */
export async function orderOfLines(
  store: TestStore,
  lines: [product: { id: number }, quantity: number][],
  fields: object = {},
  buyer: HttpClient = store.visitor(),
): Promise<TestOrder> {
  const email = `buyer${++buyers}@example.com`;
  const named = lines.map(([{ id }, quantity]) => ({ product_id: id, quantity }));
  const reply = await checkOut(buyer, { payment: formId("cash"), email, lines: named, ...fields });
  if (reply.status !== 200) throw new Error(`The order was refused: ${reply.body.message}`);
  return { ...reply.body.payform.transaction, email, buyer, link: apiLinkOf(reply.body.order_url), reply };
}

/** The simulator's page of each of an order's charges, newest first. */
export async function gatewayPages(store: TestStore, orderId: number): Promise<string[]> {
  const rows = await store.db
    .select({ kind: paymentForms.kind, gatewayId: charges.gatewayId })
    .from(charges)
    .innerJoin(paymentForms, eq(paymentForms.id, charges.paymentFormId))
    .where(eq(charges.orderId, orderId))
    .orderBy(desc(charges.id));
  return rows.flatMap(({ kind, gatewayId }) =>
    gatewayId ? simulatorPage(store.config, kind as GatewayKind, gatewayId) : [],
  );
}

export interface GatewayChoice {
  outcome: "pay" | "fail" | "renotify";
  notify?: "no";
  amount?: string;
}

/** What the buyer does on a simulator's page. Any notice has been answered when this returns. */
export async function choose(page: string, choice: GatewayChoice): Promise<void> {
  await (
    await fetch(page, { method: "POST", body: new URLSearchParams({ ...choice }), redirect: "manual" })
  ).text();
}

export async function atGateway(store: TestStore, { id }: TestOrder, choice: GatewayChoice): Promise<void> {
  const [page] = await gatewayPages(store, id);
  if (!page) throw new Error("The order has no charge.");
  await choose(page, choice);
}
