import { eq } from "drizzle-orm";
import { afterAll } from "vitest";
import type { OrderState } from "#domain/orders/order-states.ts";
import type { PaymentKind } from "#domain/orders/payment-kinds.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import { runTelegramBot } from "#server/office/telegram/job.ts";
import { orderLines } from "#server/orders/records/tables.ts";
import { newsletterSubscriptions } from "#server/shopping/newsletter/tables.ts";
import { signedIn, TEST_PASSWORD } from "#server/testing/accounts.ts";
import { claimedOrder } from "#server/testing/claims.ts";
import {
  addCategory,
  addDiscount,
  addProduct,
  BENEFICIARY_FORM,
  CHECKOUT_FORM,
} from "#server/testing/fixtures.ts";
import type { HttpClient } from "#server/testing/http-client.ts";
import { order } from "#server/testing/payments.ts";
import { plainPicture } from "#server/testing/pictures.ts";
import { BOT_TOKEN, startCommand, startTelegramServer } from "#server/testing/telegram-server.ts";
import type { TestStore } from "#server/testing/test-store.ts";
import { lastMomentHints, type MakeFields } from "./last-moment.ts";
import { sellingHints } from "./selling-hints.ts";
import type { Fields } from "./well-formed.ts";

export const PICTURE: Uint8Array = await plainPicture("#c84");

export interface Furniture {
  /** Values for the fields that a schema says too little about. */
  usual: Fields;
  /** What only the calls that match, as "POST /api/login", should be sent. The first match counts. */
  byCall: [RegExp, Fields | MakeFields][];
}

async function addOrders(
  store: TestStore,
  owner: HttpClient,
  rice: ProductRow,
): Promise<Furniture["byCall"]> {
  async function orderThrough(kind: PaymentKind, ...states: OrderState[]) {
    const { id, link } = await order(store, kind, rice, 3);
    for (const state of states) await owner.post(`/api/admin/orders/${id}/state`, { state });
    return { id, token: link.split("/").pop() };
  }
  const { id } = await orderThrough("cash", "confirmed");
  const [line] = await store.db.select().from(orderLines).where(eq(orderLines.orderId, id));
  const now = store.now().toISOString();
  const onItsWay = await orderThrough("cash", "confirmed", "preparing", "out_for_delivery");
  const courier = await signedIn(store, { role: "courier" });
  const pictured = await orderThrough("transfer");
  await owner.post(`/api/order-links/${pictured.token}/transfer/pictures`, await plainPicture("gray"));
  const delivered = await orderThrough("cash", "confirmed", "preparing", "delivered");
  await owner.post(`/api/admin/deliveries/${delivered.id}/photo`, PICTURE);
  return [
    [/order-links.*picture_id/, { ...delivered, picture_id: 2 }],
    [/deliveries.*photo|received-by/, await orderThrough("cash", "confirmed", "preparing", "delivered")],
    [/\/(transfer-)?pictures\/\{picture_id/, { id: pictured.id, picture_id: 1 }],
    [
      /admin\/claims\/{id}/,
      { id: (await claimedOrder(store, rice)).claim_id, kind: "refusal", reason: "No" },
    ],
    [
      /order-links.*claims/,
      { ...(await claimedOrder(store, rice)), quantity: 1, problem: "missing", text: "" },
    ],
    [/order-links.*ratings/, await orderThrough("cash", "confirmed", "preparing", "delivered")],
    [/order-links.*transfer/, await orderThrough("transfer")],
    [/order-links/, await orderThrough("transfer")],
    [
      /step-back/,
      { ...(await orderThrough("cash", "confirmed", "preparing", "out_for_delivery")), expected_history: 4 },
    ],
    [/admin\/orders.*state/, await orderThrough("cash")],
    [
      /amendments/,
      { ...(await orderThrough("cash")), changes: [{ kind: "add", product_id: rice.id, quantity: 1 }] },
    ],
    [/admin\/orders\/{id}/, { id, line_id: line?.id, quantity: 2, expected_quantity: 3, amount: 100 }],
    [/deliveries.*cash/, { id: onItsWay.id, expected_paid: 0 }],
    [/deliveries.*reports/, { id: onItsWay.id, happened_at: now, sent_at: now }],
    [/deliveries.*state/, { id: onItsWay.id, state: "delivered" }],
    [/assignments/, { courier_id: courier.user.id, orders: [{ id, expected_courier_id: null }] }],
  ];
}

async function addTelegram(store: TestStore): Promise<Furniture["byCall"]> {
  const telegram = await startTelegramServer();
  afterAll(() => telegram.close());
  store.config.telegramUrl = telegram.url;
  const linkedChat: MakeFields = async (owner) => {
    const saved = await owner.send("PUT", "/api/admin/settings/telegram", { token: BOT_TOKEN });
    const link = saved.body.data?.links?.private;
    if (link) telegram.receive(startCommand(link), { id: 1 });
    await runTelegramBot(store);
    return { token: BOT_TOKEN };
  };
  return [[/telegram/, linkedChat]];
}

/** Gives the store some of everything. */
export async function furnish(store: TestStore, owner: HttpClient): Promise<Furniture> {
  const category = await addCategory(store, "Granos");
  const rice = await addProduct(store, "Arroz", { categoryId: category.id, stock: 100_000 });
  const soldOut = await addProduct(store, "Frijoles", { stock: 0 });
  const counted = await addProduct(store, "Aceite", { stock: 50 });
  const soap = await addProduct(store, "Jabón", {
    family: "Jabón",
    options: [{ name: "Aroma", value: "Rosa" }],
  });
  await addDiscount(store);
  await store.visitor().post("/api/newsletter/subscriptions", { email: "lectora@example.com" });
  const [subscription] = await store.db.select().from(newsletterSubscriptions);
  const picture = await store.media.save(Buffer.from(PICTURE));
  const member = await signedIn(store);

  return {
    usual: {
      ...BENEFICIARY_FORM,
      ...CHECKOUT_FORM,
      ...{ password: TEST_PASSWORD, password_confirmation: TEST_PASSWORD, current_password: TEST_PASSWORD },
      ...{ product_id: rice.id, productId: rice.id, slug: rice.slug, picture, logo: picture },
      ...{
        currency_short_name: "USD",
        unit: "USD",
        short_name: "EUR",
        language: "es",
        accent_color: "#1d6b3a",
      },
      ...{ link: "/shop", words: ["chirimoya", "anoncito"], transaction_number: "KW601ABC" },
    },
    byCall: [
      ...lastMomentHints(store, rice, member.user.id),
      ...sellingHints(store),
      ...(await addOrders(store, owner, rice)),
      ...(await addTelegram(store)),
      [/subscriptions\/|unsubscribe/, { token: subscription?.token }],
      [/login/, { email: member.user.email }],
      [/stock-alerts/, { product_id: soldOut.id }],
      [/related/, { productId: String(rice.id) }],
      [/{id}\/stock/, { id: counted.id, seen: 50 }],
      [/{id}\/(family|variants)/, { id: soap.id, seen: soap.family }],
      [/imports$/, { size: PICTURE.length }],
      [/parts/, { number: 0 }],
      [/payment-forms$/, { kind: "cash" }],
      [/api\/pages/, { slug: "faq" }],
      [/make-main/, { convert: true }],
      [
        /sms-matches/,
        { text: "Se ha realizado una transferencia de 12000.00 CUP. Nro. Transaccion KW601ABC" },
      ],
    ],
  };
}
