import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import type { ReviewedItem } from "#contract/shopping-lists.ts";
import { MAX_CART_LINES, MAX_LIST_ITEMS, MAX_LIST_LENGTH } from "#domain/store/limits.ts";
import { DAY, MINUTE } from "#domain/time/durations.ts";
import { products } from "#server/catalog/products/tables.ts";
import { mailQueue } from "#server/platform/mail/tables.ts";
import { signedIn, TEST_PASSWORD } from "#server/testing/accounts.ts";
import {
  addCurrency,
  addProduct,
  apiLinkOf,
  CHECKOUT_FORM,
  changeProduct,
  checkOut,
  putInCart,
} from "#server/testing/fixtures.ts";
import type { HttpClient } from "#server/testing/http-client.ts";
import { advanceOrder } from "#server/testing/orders.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { sweepSharedCarts } from "./links.ts";
import { sharedCartNews, sharedCarts } from "./tables.ts";

/** Lists are tested here too: both fill a cart by the same code, and a database is dear. */

const store = await startTestStore();
const rice = await addProduct(store, "Arroz 1 kg", { name: { es: "Arroz 1 kg", en: "Rice 1 kg" } });
const oil = await addProduct(store, "Aceite 1 L");
const soap = await addProduct(store, "Jabón 125 g", { stock: 2 });
for (const name of ["Arroz 5 kg", "Sal y pimienta 50 g", "Dulce de leche", "Salsa de ajo y cebolla"])
  await addProduct(store, name);
await addProduct(store, "Leche 1 L", { stock: 0 });
await addCurrency(store, "EUR", "0.5");

async function cartOf(client: HttpClient): Promise<Record<string, number>> {
  const lines: { product: { name: string }; quantity: number }[] = (await client.get("/api/cart-items")).body
    .data;
  return Object.fromEntries(lines.map(({ product, quantity }) => [product.name, quantity]));
}

describe("a list", () => {
  const review = (text: string, searches?: unknown[]) =>
    store.visitor().post("/api/shopping-lists/review", { text, searches });
  const proposals = (items: ReviewedItem[]) =>
    items.map(
      ({ is_proposed, candidates: [first] }) => is_proposed && `${first?.quantity} ${first?.product.name}`,
    );
  const add = (client: HttpClient, key: string, ...lines: [{ id: number }, number][]) =>
    client.post("/api/shopping-lists/add", {
      key,
      lines: lines.map(([{ id }, quantity]) => ({ product_id: id, quantity })),
    });

  test("gets products and packs, and says what it rounded, limited or passed over", async () => {
    const { body } = await review(
      "Hola!\n2 lb de arroz, un pomo de aceite y 3 jabones\nsal y pimienta\narroz 5 kg",
    );
    expect(proposals(body.items)).toEqual([
      "1 Arroz 1 kg",
      "1 Aceite 1 L",
      "2 Jabón 125 g",
      "1 Sal y pimienta 50 g",
      "1 Arroz 5 kg",
    ]);
    expect(body.items[0].candidates[0].notes[0]).toContain("redondeamos a 1");
    expect(body.items[2].candidates[0].notes).toEqual(["Harían falta 3, pero solo podemos añadir 2."]);
    expect(body.left_out).toEqual(["Hola"]);
    expect((await review("ajo y cebolla")).body.items).toHaveLength(2);
  });

  test("proposes nothing for what is sold out, loose, refused or unknown, until it is searched again", async () => {
    const text = "leche\naceite zxqw\narroz no\n2 zxqw";
    const { items } = (await review(text)).body;
    expect(proposals(items)).toEqual([false, false, false, false]);
    expect(items[0].candidates[0].notes).toEqual(["Se agotó."]);
    expect(items[1].candidates[0].product.id).toBe(oil.id);
    expect(proposals((await review(text, [null, "", null, "aceite"])).body.items)[3]).toBe("2 Aceite 1 L");
  });

  test("flags a doubtful amount, a shortage and words that it had to leave out", async () => {
    const { items } = (await review("arroz 5 de 1 kg\nun saco de arroz\n3 jabones\naceite para el pelo"))
      .body;
    expect(proposals(items)).toEqual(["5 Arroz 1 kg", "1 Arroz 1 kg", "2 Jabón 125 g", "1 Aceite 1 L"]);
    const firsts = (items as ReviewedItem[]).map(({ candidates }) => candidates[0]);
    expect(firsts.map((first) => first?.needs_check)).toEqual([false, true, true, true]);
    expect(firsts[2]?.max_quantity).toBe(2);
    expect(firsts[3]?.notes[0]).toBe("Lo buscamos sin «para el pelo».");
  });

  test("flags a repeat, and offers without proposing an ingredient or what is not asked for", async () => {
    const { items } = (await review("aceite\n2 aceite\ncebolla\nya tengo arroz")).body;
    expect(proposals(items)).toEqual(["1 Aceite 1 L", "2 Aceite 1 L", false, false]);
    expect(items[1].candidates[0]).toMatchObject({
      needs_check: true,
      notes: ["Ya está en otra línea de la lista."],
    });
    expect(items[3]).toMatchObject({ is_asked: false, query: "arroz" });
  });

  test("is refused past its limits, which the message names", async () => {
    expect((await review("a".repeat(MAX_LIST_LENGTH + 1))).body.errors.text[0]).toMatch(/5.?000/);
    expect((await review("pan,".repeat(MAX_LIST_ITEMS + 1))).body.errors.text[0]).toContain("máximo es 80");
    expect((await review(`${"9".repeat(400)} arroz`)).body.items[0].candidates[0].quantity).toBe(9999);
  });

  test("adds to the cart once, however often it is sent", async () => {
    const shopper = store.visitor();
    await putInCart(shopper, rice, 1);
    const replies = await Promise.all(
      [1, 2, 3].map(() => add(shopper, "k", [rice, 2], [soap, 3], [rice, 1])),
    );
    for (const { body } of replies)
      expect(body.shortages).toEqual(["Jabón 125 g: solo pudimos añadir 2 de 3."]);
    expect(await cartOf(shopper)).toEqual({ "Arroz 1 kg": 4, "Jabón 125 g": 2 });
    await add(shopper, "k", [rice, 4]);
    await add(shopper, "another", [rice, 10]);
    expect((await cartOf(shopper))["Arroz 1 kg"]).toBe(15);
  });

  test("names what it had added and no longer asks for", async () => {
    const shopper = store.visitor();
    await putInCart(shopper, oil, 2);
    const surplus = async (...lines: [{ id: number }, number][]) =>
      (await add(shopper, "k", ...lines)).body.surplus.map((text: string) => text.split(". ")[0]).sort();
    expect(await surplus([rice, 5], [soap, 1], [oil, 1])).toEqual([]);
    expect(await surplus([rice, 2], [oil, 1])).toEqual([
      "Arroz 1 kg: esta lista ya había añadido 5",
      "Jabón 125 g: esta lista ya había añadido 1",
    ]);
    await shopper.delete(`/api/cart-items/${soap.id}`);
    expect(await surplus([rice, 5], [oil, 1])).toEqual([]);
  });

  test("adds nothing if the cart would have too many lines", async () => {
    const rows = Array.from({ length: MAX_CART_LINES }, (_, at) => ({
      name: { es: `P${at}` },
      slug: `p${at}`,
      price: 1,
    }));
    const many = (await store.db.insert(products).values(rows).returning()).map(
      (row): [{ id: number }, number] => [row, 1],
    );
    const shopper = store.visitor();
    for (let at = 1; at < many.length; at += MAX_LIST_ITEMS)
      await add(shopper, "k", ...many.slice(at, at + MAX_LIST_ITEMS));
    expect((await add(shopper, "k", [rice, 1], [oil, 1])).body.message).toContain("200 productos");
    expect(Object.keys(await cartOf(shopper))).toHaveLength(MAX_CART_LINES - 1);
  });
});

describe("a shared cart", () => {
  const delivery = { ...CHECKOUT_FORM, beneficiary_email: "", province: "habana" };

  async function share(
    sender = store.visitor(),
    extra?: { id: number },
  ): Promise<{ id: number; link: string }> {
    await putInCart(sender, rice, 2);
    if (extra) await putInCart(sender, extra, 3);
    const { body } = await sender.post("/api/shared-carts", { delivery });
    return { id: body.data.id, link: `/api/cart-links/${body.url.split("/").at(-2)}` };
  }
  const taken = async (client: HttpClient) => (await client.get("/api/checkout/shared-cart")).body.data;

  test("is a snapshot at today's prices, in the reader's terms, and opening it changes nothing", async () => {
    const sender = store.visitor();
    const honey = await addProduct(store, "Miel");
    const { link } = await share(sender, honey);
    await putInCart(sender, oil);
    await changeProduct(store, honey, { stock: 1, price: 4000 });
    const relative = store.visitor({ language: "en", currency: "EUR" });
    const { body, headers } = await relative.get(link);
    expect(body.data).toMatchObject({
      items: [
        { product: { name: "Rice 1 kg" }, quantity: 2 },
        { problem: { kind: "too_few", available: 1 } },
      ],
      total: 3000,
      currency: "EUR",
      recipient: { name: "Caridad Díaz Soto", place: "Playa, La Habana" },
      ordered: null,
    });
    expect(JSON.stringify(body)).not.toMatch(/62041512334|Calle 42/);
    expect(headers.get("Cache-Control")).toContain("no-store");
    expect([await cartOf(relative), await taken(relative)]).toEqual([{}, null]);
    expect(JSON.stringify(await store.db.select().from(sharedCarts))).not.toContain(link.split("/").pop());
    await changeProduct(store, honey, { isPublished: false });
    expect((await relative.get(link)).body.data).toMatchObject({ deleted: ["Miel"], total: 1000 });
  });

  test("needs lines, and details that checkout would take", async () => {
    const sender = store.visitor();
    const errors = async (changes: object) =>
      Object.keys(
        (await sender.post("/api/shared-carts", { delivery: { ...delivery, ...changes } })).body.errors,
      );
    expect((await sender.post("/api/shared-carts", {})).status).toBe(409);
    await putInCart(sender, rice);
    expect(await errors({ beneficiary_ci: "1" })).toEqual(["delivery.beneficiary_ci"]);
    expect(await errors({ municipality: "Miami" })).toEqual(["municipality"]);
    const statuses = [];
    for (let count = 0; count < 21; count++)
      statuses.push((await sender.post("/api/shared-carts", {})).status);
    expect(statuses.slice(-2)).toEqual([201, 429]);
  });

  test("asks what to do with the reader's own lines, and is safe to take twice", async () => {
    const { link } = await share();
    const relative = store.visitor();
    await putInCart(relative, oil);
    await putInCart(relative, rice);
    expect((await relative.post(`${link}/take`, {})).body.errors).toHaveProperty("own_lines");
    for (const _ of [1, 2]) await relative.post(`${link}/take`, { own_lines: "keep" });
    expect(await cartOf(relative)).toEqual({ "Aceite 1 L": 1, "Arroz 1 kg": 3 });
    await relative.post(`${link}/take`, { own_lines: "replace" });
    expect(await cartOf(relative)).toEqual({ "Arroz 1 kg": 2 });
    expect((await taken(relative)).fields).toMatchObject({
      beneficiary_ci: "62041512334",
      beneficiary_email: "",
    });

    const { email } = (await signedIn(store)).user;
    await relative.post("/api/login", { email, password: TEST_PASSWORD });
    expect((await taken(relative)).fields.beneficiary_email).toBe(email);
    await relative.post(`${link}/take`, { own_lines: "keep" });
    expect(await cartOf(relative)).toEqual({ "Arroz 1 kg": 2 });
    await relative.delete(`/api/cart-items/${rice.id}`);
    expect(await taken(relative)).toBeNull();
  });

  test("is ordered by only one of two relatives, unless the other insists", async () => {
    const { link } = await share();
    const relatives = [store.visitor(), store.visitor()];
    for (const relative of relatives) await relative.post(`${link}/take`, {});
    const replies = await Promise.all(relatives.map((relative) => checkOut(relative)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 422]);
    const late = relatives[replies.findIndex(({ status }) => status === 422)] as HttpClient;
    expect((await late.get(link)).body.data.ordered).toMatchObject({ is_paid: false });
    expect((await taken(late)).is_ordered).toBe(true);

    replies.push(await checkOut(late, { repeats_shared_cart: 1 }));
    const placed = replies.filter(({ status }) => status === 200);
    expect(placed).toHaveLength(2);
    for (const { body } of placed) {
      expect((await late.get(link)).body.data.ordered).not.toBeNull();
      await late.post(`${apiLinkOf(body.order_url)}/cancel`);
    }
    expect((await late.get(link)).body.data.ordered).toBeNull();
  });

  test("is not bought again unawares once its maker has ordered it", async () => {
    const [sender, relative] = [store.visitor(), store.visitor()];
    const { link } = await share(sender);
    expect((await checkOut(sender)).status).toBe(200);
    await relative.post(`${link}/take`, {});
    expect((await checkOut(relative)).body.message).toContain("Ya se hizo un pedido");
  });

  test("is made once by a request that is repeated, and anew once it has changed or been withdrawn", async () => {
    const sender = store.visitor();
    await putInCart(sender, rice);
    const make = async (body = {}) =>
      (await sender.post("/api/shared-carts", body, { "Idempotency-Key": "k" })).body;
    const [first, second] = await Promise.all([make(), make()]);
    expect(second).toEqual(first);
    expect((await sender.get("/api/shared-carts")).body.data).toHaveLength(1);
    expect((await make({ delivery })).url).not.toBe(first.url);
    await sender.delete(`/api/shared-carts/${first.data.id}`);
    expect((await make()).url).not.toBe(first.url);
  });

  describe("that a relative has ordered", () => {
    const newsOf = async (client: HttpClient) => (await client.get("/api/cart-items")).body.news;
    const settle = (client: HttpClient, key: string) => client.post("/api/shared-carts/news/settle", { key });

    /** The sender sends 2 of rice and 1 of oil. The relative orders only the rice, with a honey of their own. */
    async function sendAndOrder(
      sender: HttpClient,
      body = {},
    ): Promise<{ linkId: number; orderId: number; link: string }> {
      await putInCart(sender, rice, 2);
      await putInCart(sender, oil);
      const made = (await sender.post("/api/shared-carts", body)).body;
      const link = `/api/cart-links/${made.url.split("/").at(-2)}`;
      const relative = store.visitor();
      await relative.post(`${link}/take`, {});
      await relative.delete(`/api/cart-items/${oil.id}`);
      await putInCart(relative, await addProduct(store, `Miel ${made.data.id}`));
      expect(await newsOf(sender)).toBeUndefined();
      return { link, linkId: made.data.id, orderId: (await checkOut(relative)).body.payform.transaction.id };
    }

    test("is not ordered by its sender unawares, from an open checkout or as a waiting order", async () => {
      const sender = store.visitor();
      const { linkId } = await sendAndOrder(sender);
      await sender.delete(`/api/shared-carts/${linkId}`);
      expect(await newsOf(sender)).toMatchObject({
        headline: expect.stringContaining("El pago está pendiente"),
        lines: ["2 × Arroz 1 kg"],
      });
      expect(await taken(sender)).toMatchObject({
        is_ordered: true,
        fields: null,
        notice: expect.stringContaining("Ya pidieron"),
      });
      for (const fields of [{}, { lines: [{ product_id: rice.id, quantity: 1 }], waited_ms: 1000 }])
        expect((await checkOut(sender, fields)).body.errors.cart[0]).toContain("Ya pidieron");
      expect((await checkOut(sender, { lines: [{ product_id: oil.id, quantity: 1 }] })).status).toBe(200);
      expect((await checkOut(sender, { repeats_shared_cart: 1 })).status).toBe(200);
      await putInCart(sender, rice);
      expect([await newsOf(sender), await taken(sender)]).toEqual([undefined, null]);
    });

    test("leaves its sender's cart once, when they ask, also after a login", async () => {
      const sender = store.visitor();
      await sendAndOrder(sender);
      await putInCart(sender, rice, 5);
      await sender.post("/api/login", { email: (await signedIn(store)).user.email, password: TEST_PASSWORD });
      const { key } = await newsOf(sender);
      await settle(store.visitor(), key);
      expect(await newsOf(sender)).toMatchObject({ key });
      for (const _ of [1, 2]) await settle(sender, key);
      expect(await cartOf(sender)).toEqual({ "Arroz 1 kg": 3, "Aceite 1 L": 1 });
      expect((await checkOut(sender)).status).toBe(200);
    });

    test("is mailed to its sender with nothing of the payer's, and so is its cancellation", async () => {
      const [sender, notify_email] = [store.visitor({ language: "en" }), "abuela@example.com"];
      const { orderId, link } = await sendAndOrder(sender, { notify_email });
      expect(JSON.stringify((await store.visitor().get(link)).body)).not.toContain(notify_email);
      const { key } = await newsOf(sender);
      await advanceOrder(store, orderId, "cancelled");
      const mails = await store.mailbox(notify_email);
      expect(mails).toMatchObject([
        {
          subject: "The cart that you sent has been ordered",
          text: expect.stringContaining("2 × Rice 1 kg"),
          links: [`${store.url}/cart`],
        },
        { subject: "The order of the cart that you sent was cancelled" },
      ]);
      expect(mails.map(({ text }) => text).join()).not.toMatch(/Yanet|Miel|Aceite|USD|Calle/);

      await settle(sender, key);
      expect(await cartOf(sender)).toEqual({ "Rice 1 kg": 2, "Aceite 1 L": 1 });
      expect([(await newsOf(sender)).is_cancelled, await taken(sender)]).toEqual([true, null]);
      expect((await checkOut(sender)).status).toBe(200);
      expect(await newsOf(sender)).toBeUndefined();
    });

    test("mails its sender before its payer, placed or cancelled, so that the two cannot deadlock", async () => {
      const [sender, payer] = ["tia@example.com", String(CHECKOUT_FORM.email)];
      const { orderId } = await sendAndOrder(store.visitor(), { notify_email: sender });
      await advanceOrder(store, orderId, "cancelled");
      // Each mail first locks the count of its address.
      const queued = await store.db.select().from(mailQueue).orderBy(mailQueue.id);
      const addresses = queued.map(({ mail }) => mail.to).filter((to) => to === sender || to === payer);
      expect(addresses.slice(-4)).toEqual([sender, payer, sender, payer]);
    });

    test("is told again when its payer cancels and orders again", async () => {
      const [sender, relative] = [store.visitor(), store.visitor()];
      await relative.post(`${(await share(sender)).link}/take`, {});
      const link = apiLinkOf((await checkOut(relative)).body.order_url);
      for (const deed of ["cancel", "reorder"])
        expect((await relative.post(`${link}/${deed}`, {})).status).toBe(200);
      expect(await taken(relative)).toBeNull();
      expect((await checkOut(relative)).status).toBe(200);
      expect(await newsOf(sender)).toMatchObject({ is_cancelled: false });
      expect((await checkOut(sender)).status).toBe(422);
    });

    test("lets its sender order and withdraw the link at the same moment", async () => {
      for (let round = 0; round < 8; round++) {
        const sender = store.visitor();
        await sendAndOrder(sender);
        const [{ id }] = (await sender.get("/api/shared-carts")).body.data;
        const ordering = checkOut(sender, { repeats_shared_cart: 1 });
        for (let call = 0; call < round; call++) await sender.get("/api/session");
        const replies = await Promise.all([ordering, sender.delete(`/api/shared-carts/${id}`)]);
        expect(replies.map(({ status }) => status)).toEqual([200, 200]);
      }
    });

    test("is mailed once to the account or the delivery's address, and forgotten with the account", async () => {
      const [user, beneficiary_email] = [await signedIn(store), "cary@example.com"];
      const { orderId } = await sendAndOrder(user);
      await sendAndOrder(store.visitor(), { delivery: { ...delivery, beneficiary_email } });
      expect(await store.mailbox(beneficiary_email)).toHaveLength(1);
      expect(await store.mailbox(user.user.email)).toHaveLength(1);
      await advanceOrder(store, orderId, "delivered");
      expect(await store.mailbox(user.user.email)).toHaveLength(1);
      expect((await newsOf(user)).headline).toContain("se entregó");
      expect((await user.get("/api/user/data")).body.orders_from_shared_carts).toHaveLength(1);
      await user.delete("/api/user/account");
      expect(await store.db.$count(sharedCartNews, eq(sharedCartNews.orderId, orderId))).toBe(0);
    });
  });

  test("goes, with its details, when revoked, when its maker leaves, and after seven days", async () => {
    const [sender, relative] = [await signedIn(store), store.visitor()];
    const [revoked, erased, expired] = [await share(sender), await share(sender), await share()];
    await relative.post(`${revoked.link}/take`, {});
    await sender.delete(`/api/shared-carts/${revoked.id}`);
    expect([(await relative.get(revoked.link)).status, await taken(relative)]).toEqual([404, null]);

    expect((await sender.get("/api/user/data")).body.shared_carts).toMatchObject([
      { delivery: { municipality: "Playa" } },
    ]);
    await sender.delete(`/api/users/${sender.user.id}`);
    expect((await relative.get(erased.link)).status).toBe(404);

    store.advance(7 * DAY - MINUTE);
    expect((await relative.get(expired.link)).status).toBe(200);
    store.advance(MINUTE);
    expect((await relative.post(`${expired.link}/take`, {})).status).toBe(404);
    await sweepSharedCarts(store);
    expect(await store.db.$count(sharedCarts)).toBe(0);
    expect(await store.db.$count(sharedCartNews)).toBeGreaterThan(0);
    store.advance(23 * DAY);
    await sweepSharedCarts(store);
    expect(await store.db.$count(sharedCartNews)).toBe(0);
  });
});
