import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import type { Basket } from "#contract/basket-reminders.ts";
import { MAX_REMINDERS } from "#domain/store/limits.ts";
import { addDays, havanaDay, havanaInstant } from "#domain/time/havana-time.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import { orders } from "#server/orders/records/tables.ts";
import { paymentForms } from "#server/terms/payment-forms/tables.ts";
import { storeSettings } from "#server/terms/settings/tables.ts";
import { signedIn, TEST_PASSWORD } from "#server/testing/accounts.ts";
import { goToNextNoon } from "#server/testing/clock.ts";
import {
  addCategory,
  addCurrency,
  addProduct,
  apiLinkOf,
  BENEFICIARY_FORM,
  CHECKOUT_FORM,
  changeProduct,
  checkOut,
  orderOf,
  putInCart,
} from "#server/testing/fixtures.ts";
import type { HttpClient, Reply } from "#server/testing/http-client.ts";
import { advanceOrder } from "#server/testing/orders.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { sendBasketReminders } from "./mail.ts";
import { basketReminders } from "./tables.ts";

const store = await startTestStore();
const rice = await addProduct(store, "Arroz");
const beans = await addProduct(store, "Frijoles", { price: 300 });
const setMail = (isDemo: boolean) => store.db.update(storeSettings).set({ isDemo });
await setMail(true);

let today = "";
beforeEach(async () => {
  today = goToNextNoon(store);
  await store.db.update(basketReminders).set({ nextOn: null });
});

const PEOPLE = /Caridad|Yanet|1234567|Calle 42|Playa|62041512334|example\.com|reja/;
const DOOR = { courier_note: "Toca en la reja", second_phone: "5 765 4321" };
type Lines = [ProductRow, number][];

interface Buyer {
  client: HttpClient;
  email: string;
  /** Of the order, in the API. */
  link: string;
  orderId: number;
  isGuest: boolean;
  beneficiaryId?: number;
}

async function buy(
  kind: "guest" | "user",
  lines: Lines = [[rice, 2]],
  fields = {},
  cookies = {},
): Promise<Buyer> {
  const email = `${randomUUID()}@example.com`;
  const isGuest = kind === "guest";
  const client = isGuest ? store.visitor(cookies) : await signedIn(store, { email, ...cookies });
  const beneficiaryId = isGuest
    ? undefined
    : (await client.post("/api/beneficiaries", BENEFICIARY_FORM)).body.data.id;
  for (const [product, quantity] of lines) await putInCart(client, product, quantity);
  const { body } = await checkOut(client, { email, beneficiary_id: beneficiaryId, ...DOOR, ...fields });
  const orderId = body.payform.transaction.id;
  return { client, email, isGuest, beneficiaryId, orderId, link: apiLinkOf(body.order_url) };
}

const ask = ({ client, link }: Pick<Buyer, "client" | "link">, weeks: unknown = 4) =>
  client.send("PUT", `${link}/reminder`, { weeks });
const offerOn = async ({ client, link }: Pick<Buyer, "client" | "link">) =>
  (await client.get(link)).body.reminder;
const logIn = ({ client, email }: Buyer) => client.post("/api/login", { email, password: TEST_PASSWORD });

/** Moves the clock, runs the job in two processes at once, and gives the reminders that the buyer has had. */
async function mailsOn(day: string, buyer: Buyer, time = "10:00:00") {
  store.advance(havanaInstant(day, time).getTime() - store.now().getTime());
  await Promise.all([sendBasketReminders(store), sendBasketReminders(store)]);
  return (await store.mailbox(buyer.email)).filter(({ headers }) => headers["list-unsubscribe"]);
}

/** Asks, waits for the mail, and gives the basket's path in the API. */
async function mailedBasket(buyer: Buyer): Promise<string> {
  const { next_on } = (await ask(buyer)).body.data;
  const [mail] = await mailsOn(next_on, buyer);
  if (!buyer.isGuest) await logIn(buyer);
  return String(mail?.links[0]).replace(`${store.url}/basket`, "/api/baskets");
}

const open = async (client: HttpClient, path: string): Promise<Basket> => (await client.get(path)).body.data;
const goodsIn = ({ quote }: Basket) => quote.items.map(({ product, quantity }) => [product.name, quantity]);
const cartOf = async (client: HttpClient) => (await client.get("/api/cart-items")).body.data;

/** As the page's button does. */
function confirm(client: HttpClient, path: string, { quote, offer }: Basket): Promise<Reply> {
  return client.post(`${path}/orders`, {
    lines: quote.items.map(({ product, quantity }) => ({ product_id: product.id, quantity })),
    payment: offer?.payment,
    delivery_day: offer?.days[0],
    version: offer?.version,
    expected_total: quote.total,
    expected_currency: quote.currency,
  });
}

async function asOwner(method: string, path: string, body?: object): Promise<void> {
  const owner = await signedIn(store, { role: "owner" });
  expect((await owner.send(method, `/api/admin${path}`, body)).status).toBe(200);
}

describe("asking", () => {
  test("twice makes one reminder, which can be changed, stopped and started again", async () => {
    const buyer = await buy("user");
    const listed = async () => (await buyer.client.get("/api/reminders")).body.data;
    expect(await offerOn(buyer)).toEqual({ weeks: 4, next_on: null });
    const replies = await Promise.all([ask(buyer), ask(buyer)]);
    expect(replies.map(({ status }) => status)).toEqual([200, 200]);
    expect(await listed()).toMatchObject([{ next_on: addDays(today, 28), recipient: "Caridad Díaz Soto" }]);

    await ask(buyer, 2);
    expect(await offerOn(buyer)).toEqual({ weeks: 2, next_on: addDays(today, 14) });
    await buyer.client.delete(`${buyer.link}/reminder`);
    expect([await offerOn(buyer), await listed()]).toEqual([{ weeks: 2, next_on: null }, []]);
    await ask(buyer, 1);
    expect(await listed()).toMatchObject([{ weeks: 1, next_on: addDays(today, 7) }]);
    for (const weeks of [0, 13, 1.5, "mes"]) expect((await ask(buyer, weeks)).status).toBe(422);
  });

  test("an account's link, passed around, neither shows nor changes its reminder", async () => {
    const buyer = await buy("user");
    await ask(buyer);
    for (const client of [store.visitor(), await signedIn(store)]) {
      expect(await offerOn({ ...buyer, client })).toBeUndefined();
      expect((await ask({ ...buyer, client }, 1)).status).toBe(403);
      expect((await client.delete(`${buyer.link}/reminder`)).status).toBe(403);
    }
    expect((await offerOn(buyer)).next_on).toBe(addDays(today, 28));
  });

  test("is not offered without mail, without the buyer's email, or for a cancelled order", async () => {
    const [buyer, unmailed, cancelled] = [await buy("guest"), await buy("guest"), await buy("guest")];
    const refuses = async (each: Buyer) =>
      expect([await offerOn(each), (await ask(each)).status]).toEqual([undefined, 409]);
    const noEmail = { name: "Yanet", lastName: "", phone: "+5351234567", email: "", address: "" };
    await store.db.update(orders).set({ buyer: noEmail }).where(eq(orders.id, unmailed.orderId));
    await refuses(unmailed);
    await advanceOrder(store, cancelled.orderId, "cancelled");
    await refuses(cancelled);
    await setMail(false);
    onTestFinished(async () => void (await setMail(true)));
    await refuses(buyer);
  });

  test("one address gets only so many", async () => {
    const email = `${randomUUID()}@example.com`;
    const statuses = [];
    for (let count = 0; count <= MAX_REMINDERS; count++)
      statuses.push((await ask(await buy("guest", undefined, { email }))).status);
    expect(statuses).toEqual([...Array(MAX_REMINDERS).fill(200), 409]);
  });
});

describe("the mail", () => {
  test("leaves once, on its day and by daylight, in the buyer's language, and names nobody", async () => {
    const buyer = await buy("guest", undefined, {}, { language: "en" });
    await ask(buyer);
    const due = addDays(today, 28);
    expect(await mailsOn(addDays(due, -1), buyer, "18:00:00")).toEqual([]);
    expect(await mailsOn(due, buyer, "08:50:00")).toEqual([]);
    await mailsOn(due, buyer, "09:00:00");
    const [mail, ...others] = await mailsOn(due, buyer, "15:00:00");
    expect([mail?.subject, others]).toEqual(["Time to order it again?", []]);
    expect(mail?.text).toContain("2 × Arroz");
    expect(mail?.text).not.toMatch(PEOPLE);
    expect((await offerOn(buyer)).next_on).toBe(addDays(due, 28));
    expect(await mailsOn(addDays(due, 28), buyer)).toHaveLength(2);
  });

  test("a store that was off for months sends one, not at night, and not another the day after", async () => {
    const buyer = await buy("guest");
    await ask(buyer, 2);
    expect(await mailsOn(addDays(today, 82), buyer, "23:00:00")).toEqual([]);
    expect(await mailsOn(addDays(today, 83), buyer)).toHaveLength(1);
    expect(await mailsOn(addDays(today, 84), buyer)).toHaveLength(1);
    expect((await offerOn(buyer)).next_on).toBe(addDays(today, 98));
  });

  test("a scanner that opens every link changes nothing, and one POST stops it", async () => {
    const buyer = await buy("guest");
    const path = await mailedBasket(buyer);
    const [mail] = await mailsOn(havanaDay(store.now()), buyer, "11:00:00");
    expect(mail?.headers["list-unsubscribe-post"]).toBe("List-Unsubscribe=One-Click");
    const oneClick = String(mail?.headers["list-unsubscribe"]).trim().slice(1, -1);
    const opened = await fetch(oneClick, { redirect: "manual" });
    expect(store.url + opened.headers.get("Location")).toBe(mail?.links[1]);
    await open(buyer.client, path);
    expect(await cartOf(buyer.client)).toEqual([]);
    const { next_on } = await offerOn(buyer);
    expect(next_on).not.toBeNull();

    const post = async (url: string) =>
      (await fetch(url, { method: "POST", body: "List-Unsubscribe=One-Click" })).status;
    expect([await post(oneClick.slice(0, -3)), await post(oneClick), await post(oneClick)]).toEqual([
      404, 200, 200,
    ]);
    expect(await mailsOn(next_on, buyer)).toHaveLength(1);
    expect((await buyer.client.get(`/api/baskets/${oneClick.split("/").at(-1)}`)).status).toBe(404);
    expect((await open(buyer.client, path)).offer).toBeDefined();
  });
});

describe("the basket", () => {
  test("is ordered once, for the same person and door, and the cart is left as it was", async () => {
    const buyer = await buy(
      "user",
      [
        [rice, 2],
        [beans, 1],
      ],
      { gift_message: "Felicidades" },
    );
    const { client } = buyer;
    const path = await mailedBasket(buyer);
    await putInCart(client, rice, 5);
    const basket = await open(client, path);
    expect([basket.ordered, basket.recipient?.name]).toEqual([undefined, "Caridad Díaz Soto"]);

    const taps = await Promise.all([confirm(client, path, basket), confirm(client, path, basket)]);
    taps.push(await confirm(client, path, basket));
    expect(taps.map(({ status, headers }) => [status, headers.has("Idempotency-Mismatch")])).toEqual(
      Array(3).fill([200, false]),
    );
    expect((await client.get("/api/orders/my")).body.data.total).toBe(2);
    const order = await orderOf(client, taps[0]);
    expect(order).toMatchObject({
      total: basket.quote.total,
      products: [
        { name: "Arroz", quantity: 2 },
        { name: "Frijoles", quantity: 1 },
      ],
      beneficiary: { name: "Caridad Díaz Soto" },
      courier_note: DOOR.courier_note,
      second_phone: "+53 5 7654321",
    });
    expect(order.gift_message).toBeUndefined();
    expect(await cartOf(client)).toMatchObject([{ product: { id: rice.id }, quantity: 5 }]);

    const reopened = await open(client, path);
    expect(reopened.ordered).toMatchObject({
      reference: order.reference,
      order_url: `/order/my-${order.id}`,
    });
    await ask({ client, link: `/api/order-links/my-${order.id}` });
    expect((await client.get("/api/reminders")).body.data).toHaveLength(1);
    expect((await orderOf(client, await confirm(client, path, reopened))).id).toBeGreaterThan(order.id);
  });

  test("a changed price or address asks first", async () => {
    const coffee = await addProduct(store, "Café");
    const buyer = await buy("user", [[coffee, 1]]);
    const { client } = buyer;
    const path = await mailedBasket(buyer);
    const seen = await open(client, path);
    await changeProduct(store, coffee, { price: 1200 });
    expect((await confirm(client, path, seen)).status).toBe(409);
    const repriced = await open(client, path);
    expect(repriced.quote.total).toBe(seen.quote.total + 200);

    const moved = {
      ...BENEFICIARY_FORM,
      province: "La Habana",
      municipality: "Playa",
      address: "Calle 70 #5",
    };
    await client.send("PUT", `/api/beneficiaries/${buyer.beneficiaryId}`, moved);
    expect((await confirm(client, path, repriced)).status).toBe(409);
    const order = await orderOf(client, await confirm(client, path, await open(client, path)));
    expect([order.shipmentData.address, order.courier_note]).toEqual([
      "Calle 70 #5, Playa, La Habana",
      undefined,
    ]);
  });

  test("proposes the same goods for what is gone, only offers others, and takes less of what is short", async () => {
    const { id: categoryId } = await addCategory(store, "Aseo");
    const oil = await addProduct(store, "Aceite de girasol 1 L");
    const otherOil = await addProduct(store, "Aceite de soya 500 ml", { price: 450 });
    const soap = await addProduct(store, "Jabón", { categoryId });
    const paste = await addProduct(store, "Pasta dental", { categoryId });
    const [milk, eggs] = [await addProduct(store, "Leche"), await addProduct(store, "Huevos")];
    const buyer = await buy("user", [
      [oil, 2],
      [soap, 1],
      [milk, 4],
      [eggs, 3],
    ]);
    const path = await mailedBasket(buyer);
    await changeProduct(store, oil, { stock: 0 });
    await changeProduct(store, soap, { isPublished: false });
    await changeProduct(store, milk, { stock: 3 });
    await changeProduct(store, eggs, { maxPerOrder: 1 });

    const basket = await open(buyer.client, path);
    expect(goodsIn(basket)).toEqual([
      ["Leche", 3],
      ["Huevos", 1],
      ["Aceite de soya 500 ml", 4],
    ]);
    expect(basket.reductions).toEqual([expect.stringContaining("Leche"), expect.stringContaining("Huevos")]);
    expect(basket.gaps).toMatchObject([
      { chosen: otherOil.id, options: [{ product_id: otherOil.id, total: 1800 }] },
      { chosen: 0, options: [{ product_id: paste.id }] },
    ]);
    const [first, second] = basket.gaps.map(({ line_id }) => line_id);
    const chosen = await open(buyer.client, `${path}?swaps=${first}:0,${second}:${paste.id}`);
    expect(goodsIn(chosen)).toEqual([
      ["Leche", 3],
      ["Huevos", 1],
      ["Pasta dental", 1],
    ]);

    await changeProduct(store, milk, { stock: 2 });
    expect((await confirm(buyer.client, path, chosen)).status).toBe(422);
    expect((await confirm(buyer.client, path, await open(buyer.client, path))).status).toBe(200);
  });

  test("with nothing left, or a deleted recipient, it cannot be ordered", async () => {
    const honey = await addProduct(store, "Miel");
    const buyer = await buy("user", [[honey, 1]]);
    const { client } = buyer;
    const path = await mailedBasket(buyer);
    const seen = await open(client, path);
    await changeProduct(store, honey, { stock: 0 });
    const empty = await open(client, path);
    expect([empty.offer, empty.obstacle]).toEqual([undefined, "Ahora no hay ninguno de estos productos."]);

    await changeProduct(store, honey, { stock: 9 });
    await client.delete(`/api/beneficiaries/${buyer.beneficiaryId}`);
    const basket = await open(client, path);
    expect([basket.offer, basket.obstacle]).toEqual([undefined, expect.stringContaining("beneficiarios")]);
    expect(JSON.stringify(basket)).not.toMatch(PEOPLE);
    expect((await confirm(client, path, seen)).status).toBe(409);
    await client.post(`${path}/cart`, {});
    expect(await cartOf(client)).toHaveLength(1);
    expect((await client.get("/api/checkout/start")).body.data.repeat).toBeNull();
  });

  test("follows the zone: its next day, its minimum, and its pause", async () => {
    const buyer = await buy("guest", undefined, { municipality: "Cerro" });
    const { client } = buyer;
    const path = await mailedBasket(buyer);
    const undated = await open(client, path);
    const schedule = { weekdays: [1, 2, 3, 4, 5, 6, 7], lead_days: 2 };
    await asOwner("PUT", "/zones/2310/schedule", { ...schedule, minimum_order: 9000 });
    expect((await open(client, path)).obstacle).toContain("pedido mínimo");
    await asOwner("PUT", "/zones/2310/schedule", schedule);
    expect((await confirm(client, path, undated)).status).toBe(409);
    const order = await orderOf(client, await confirm(client, path, await open(client, path)));
    expect(order.delivery_day).toBe(addDays(havanaDay(store.now()), 2));

    const seen = await open(client, path);
    await asOwner("PUT", "/zones/2310/pause", { is_paused: true });
    const paused = await open(client, path);
    expect([paused.offer, paused.obstacle]).toEqual([undefined, expect.stringContaining("Cerro")]);
    expect((await confirm(client, path, seen)).status).toBe(422);
  });

  test("keeps the order's currency, and says so when its payment form is gone", async () => {
    await addCurrency(store, "MXN", "20");
    const [form] = await store.db
      .insert(paymentForms)
      .values({
        kind: "cash",
        name: { es: "Al recibir" },
        description: { es: "" },
        currencyCodes: ["MXN"],
        isActive: true,
        position: 9,
      })
      .returning();
    const buyer = await buy("user", undefined, { payment: form?.id });
    const path = await mailedBasket(buyer);
    const seen = await open(buyer.client, path);
    expect([seen.offer?.payment, seen.quote.currency, seen.quote.subtotal]).toEqual([
      form?.id,
      "MXN",
      40_000,
    ]);
    await store.db
      .update(paymentForms)
      .set({ isActive: false })
      .where(eq(paymentForms.id, Number(form?.id)));
    expect((await confirm(buyer.client, path, seen)).status).toBe(422);
    const basket = await open(buyer.client, path);
    expect(basket.offer).toMatchObject({ payment: 1, lost_payment: "Al recibir" });
    expect((await confirm(buyer.client, path, basket)).status).toBe(200);
  });

  test("goes to the cart beside what is there, and the mail then knows of the order made at checkout", async () => {
    const buyer = await buy("user");
    const { client } = buyer;
    const path = await mailedBasket(buyer);
    const seen = await open(client, path);
    await putInCart(client, beans, 3);
    await Promise.all([client.post(`${path}/cart`, {}), client.post(`${path}/cart`, {})]);
    expect(await cartOf(client)).toMatchObject([{ quantity: 3 }, { product: { id: rice.id }, quantity: 2 }]);
    const { fields } = (await client.get("/api/checkout/start")).body.data.repeat;
    expect(fields).toMatchObject({
      beneficiary_id: String(buyer.beneficiaryId),
      courier_note: DOOR.courier_note,
      second_phone: "+53 5 7654321",
    });
    const order = await orderOf(client, await checkOut(client, fields));
    expect((await open(client, path)).ordered?.reference).toBe(order.reference);
    expect((await confirm(client, path, seen)).status).toBe(409);
  });
});

describe("a forwarded mail", () => {
  test("opens nothing of an account's", async () => {
    const buyer = await buy("user");
    const path = await mailedBasket(buyer);
    const seen = await open(buyer.client, path);
    for (const [client, status] of [
      [store.visitor(), 401],
      [await signedIn(store), 403],
    ] as const) {
      const replies = [
        await client.get(path),
        await confirm(client, path, seen),
        await client.post(`${path}/cart`, {}),
        await client.post(`${path}/proof`, { beneficiary_ci: CHECKOUT_FORM.beneficiary_ci }),
      ];
      expect(replies.map((reply) => reply.status)).toEqual(Array(4).fill(status));
    }
  });

  test("shows a guest's goods, and their people only for the recipient's ID number", async () => {
    const buyer = await buy("guest");
    const path = await mailedBasket(buyer);
    const seen = await open(buyer.client, path);
    const [phone, user] = [store.visitor(), await signedIn(store)];
    for (const client of [phone, user]) {
      const basket = await open(client, path);
      expect([goodsIn(basket), basket.asks_identifier]).toEqual([[["Arroz", 2]], client === phone]);
      expect((await confirm(client, path, seen)).status).toBe(403);
      await client.post(`${path}/cart`, {});
      const { repeat } = (await client.get("/api/checkout/start")).body.data;
      expect(JSON.stringify([basket, repeat])).not.toMatch(PEOPLE);
    }
    const prove = async (client: HttpClient, beneficiary_ci = CHECKOUT_FORM.beneficiary_ci) =>
      (await client.post(`${path}/proof`, { beneficiary_ci })).status;
    expect([await prove(user), await prove(phone, "85010112345"), await prove(phone)]).toEqual([
      403, 422, 200,
    ]);
    const placed = await confirm(phone, path, await open(phone, path));
    expect((await orderOf(phone, placed)).beneficiary?.name).toBe("Caridad Díaz Soto");

    // Back on the first browser, the page that was left open does not order it again.
    expect(await prove(buyer.client)).toBe(200);
    expect((await confirm(buyer.client, path, seen)).status).toBe(409);
    const guesser = store.visitor();
    const guesses = [
      await prove(guesser, "85010112345"),
      await prove(guesser, "85010112346"),
      await prove(guesser),
    ];
    expect(guesses).toEqual([422, 422, 429]);
  });
});

describe("personal data", () => {
  test("an account's reminders are downloaded, and erased with it and with their unsent mail", async () => {
    const buyer = await buy("user");
    const { next_on } = (await ask(buyer, 1)).body.data;
    expect((await buyer.client.get("/api/user/data")).body.basket_reminders).toMatchObject([
      { weeks: 1, next_on },
    ]);
    store.advance(havanaInstant(next_on, "10:00:00").getTime() - store.now().getTime());
    await sendBasketReminders(store);
    await logIn(buyer);
    expect((await buyer.client.delete("/api/user/account")).status).toBe(200);
    expect(await store.db.$count(basketReminders, eq(basketReminders.orderId, buyer.orderId))).toBe(0);
    expect(await mailsOn(addDays(next_on, 7), buyer)).toEqual([]);
  });

  test("a guest's goes with the order's people", async () => {
    const buyer = await buy("guest");
    const path = await mailedBasket(buyer);
    await advanceOrder(store, buyer.orderId, "cancelled");
    expect((await buyer.client.post(`${buyer.link}/erasure`)).status).toBe(200);
    expect((await buyer.client.get(path)).status).toBe(404);
    expect((await ask(buyer)).status).toBe(409);
  });
});
