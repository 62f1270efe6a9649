import { expect, test } from "vitest";
import { newsletterSubscriptions } from "#server/shopping/newsletter/tables.ts";
import { signedIn, TEST_PASSWORD } from "#server/testing/accounts.ts";
import {
  addProduct,
  BENEFICIARY_FORM,
  CHECKOUT_FORM,
  checkOut,
  putInCart,
} from "#server/testing/fixtures.ts";
import type { HttpClient, Reply } from "#server/testing/http-client.ts";
import { routesThatTakeAnId } from "#server/testing/id-routes.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore();
const rice = await addProduct(store, "Arroz");

// Olga has one of everything. Her name and her street appear nowhere else.
const olga = await signedIn(store, { name: "Olga" });
const saved = await olga.post("/api/beneficiaries", { ...BENEFICIARY_FORM, name: "Madre de Olga" });
const beneficiaryId = saved.body.data.id;
await putInCart(olga, rice);
const placed = await checkOut(olga, {
  name: "Olga",
  beneficiary_id: beneficiaryId,
  address: "Calle de Olga",
});
const order = placed.body.payform.transaction;
await putInCart(olga, rice, 3);
await olga.post("/api/wishlist", { product_id: rice.id });
await olga.post("/api/forgot-password", { email: olga.user.email });
await olga.post("/api/newsletter/subscriptions", { email: olga.user.email });
const [subscription] = await store.db.select().from(newsletterSubscriptions);

const { body: shared } = await olga.post("/api/shared-carts", {});

const olgasData = async () => (await olga.get("/api/user/data")).body;
const before = await olgasData();
const user = await signedIn(store);
const guest = store.visitor();

interface Attempt {
  /** What goes in the path. Each is tried. */
  ids?: unknown[];
  body?: object;
  /** What another user gets, and what a guest gets. */
  answers: [number, number];
}

const newPassword = { password: "otra clave distinta", password_confirmation: "otra clave distinta" };

/** Only the link's secret opens these. What can be counted or read off a parcel does not. */
const orderLink = (body?: object): Attempt => ({
  ids: [order.id, order.reference],
  body,
  answers: [404, 404],
});
const mailLink = (status: number): Attempt => ({
  ids: [subscription?.id, olga.user.id, olga.user.email],
  answers: [status, status],
});
/** The id is a product's, and names a line of the caller's own list. */
const ownList = (body?: object): Attempt => ({ ids: [rice.id], body, answers: [200, 200] });

const ATTEMPTS: Record<string, Attempt> = {
  "PATCH /api/users/{id}/password": {
    ids: [olga.user.id],
    body: { current_password: TEST_PASSWORD, ...newPassword },
    answers: [403, 401],
  },
  "DELETE /api/users/{id}": { ids: [olga.user.id], answers: [403, 401] },
  "POST /notices/payments/{secret}": mailLink(404),
  "GET /api/confirm-email/{token}": mailLink(404),
  "POST /api/confirm-email": { body: { token: String(olga.user.id) }, answers: [404, 404] },
  "GET /api/courier-links/{token}": mailLink(404),
  "POST /api/courier-links/{token}": mailLink(404),
  "GET /api/reset-password/{token}": mailLink(404),
  "POST /api/reset-password": { body: { token: String(olga.user.id), ...newPassword }, answers: [422, 422] },

  "PUT /api/beneficiaries/{id}": { ids: [beneficiaryId], body: BENEFICIARY_FORM, answers: [404, 401] },
  "DELETE /api/beneficiaries/{id}": { ids: [beneficiaryId], answers: [404, 401] },
  "POST /api/orders": { body: { ...CHECKOUT_FORM, beneficiary_id: beneficiaryId }, answers: [422, 422] },
  "GET /api/orders/{id}": { ids: [order.id], answers: [404, 401] },
  "DELETE /api/open-orders/{id}": { ids: [order.id], answers: [200, 200] },

  "GET /api/order-links/{token}": orderLink(),
  "POST /api/order-links/{token}/erasure": orderLink(),
  "POST /api/order-links/{token}/reorder": orderLink(),
  "POST /api/order-links/{token}/cancel": orderLink(),
  "GET /api/order-links/{token}/payment": orderLink(),
  "POST /api/order-links/{token}/payment": orderLink({ payment: 1 }),
  "POST /api/order-links/{token}/transfer/pictures": orderLink(),
  "GET /api/order-links/{token}/pictures/{picture_id}": orderLink(),
  "POST /api/order-links/{token}/transfer": orderLink({ transaction_number: "MM10012345" }),
  "GET /api/order-links/{token}/return": orderLink(),
  "GET /api/order-links/{token}/claims": orderLink(),
  "POST /api/order-links/{token}/claims": orderLink({ line_id: 1, problem: "missing" }),
  "POST /api/order-links/{token}/claims/{claim_id}/pictures": orderLink(),
  "PUT /api/order-links/{token}/reminder": orderLink({ weeks: 2 }),
  "DELETE /api/order-links/{token}/reminder": orderLink(),
  "GET /api/order-links/{token}/ratings": orderLink(),
  "POST /api/order-links/{token}/ratings": orderLink({ product_id: rice.id, stars: 1 }),

  "POST /api/cart-items": ownList({ product_id: rice.id, quantity: 9 }),
  "DELETE /api/cart-items/{productId}": ownList(),
  "POST /api/shopping-lists/add": ownList({ key: "k", lines: [{ product_id: rice.id, quantity: 1 }] }),
  "DELETE /api/shared-carts/{id}": { ids: [shared.data.id], answers: [404, 404] },
  "GET /api/cart-links/{token}": { ids: [shared.data.id], answers: [404, 404] },
  "POST /api/cart-links/{token}/take": { ids: [shared.data.id], body: {}, answers: [404, 404] },
  "POST /api/wishlist": ownList({ product_id: rice.id }),
  "DELETE /api/wishlist/{productId}": ownList(),

  "POST /api/newsletter/subscriptions/{token}/confirm": mailLink(404),
  "DELETE /api/newsletter/subscriptions/{token}": mailLink(404),
  "POST /unsubscribe/{token}": mailLink(404),
  "GET /unsubscribe/{token}": mailLink(302),

  "DELETE /api/reminders/{token}": orderLink(),
  "POST /unsubscribe/reminders/{token}": orderLink(),
  "GET /unsubscribe/reminders/{token}": mailLink(302),
  "GET /api/baskets/{token}": orderLink(),
  "POST /api/baskets/{token}/proof": orderLink({ beneficiary_ci: CHECKOUT_FORM.beneficiary_ci }),
  "POST /api/baskets/{token}/cart": orderLink({}),
  "POST /api/baskets/{token}/orders": orderLink({
    lines: [{ product_id: rice.id, quantity: 1 }],
    payment: 1,
    version: String(order.id),
    expected_total: 1000,
    expected_currency: "USD",
  }),
};

/** Routes whose id names nothing of a person's, each with its reason. */
const PUBLIC: Record<string, string> = {
  "GET /api/products-for-store/{slug}": "A product.",
  "GET /api/products-for-store/{productId}/related": "Products.",
  "POST /api/cart-discount": "Prices the products that it is given, and reads no cart.",
  "GET /api/pages/{slug}": "One of the store's pages.",
  "GET /api/app-icons/{file}": "The store's icon.",
  "POST /api/stock-alerts": "A product. It only adds a request, and answers alike for every address.",
};

function send(client: HttpClient, route: string, id: unknown, body?: object): Promise<Reply> {
  const [method = "", path = ""] = route.split(" ");
  const address = path.replace(/{(picture|claim)_id}/, "1").replace(/{\w+}/g, encodeURIComponent(String(id)));
  return client.send(method, address, body);
}

test("every route that takes an id is tried below, or is listed as public", async () => {
  const { body: document } = await guest.get("/api/openapi.json");
  expect([...Object.keys(ATTEMPTS), ...Object.keys(PUBLIC)].sort()).toEqual(
    // The merchant's routes are walked in admin-requests/gate.test.ts.
    routesThatTakeAnId(document)
      .filter((route) => !route.includes(" /api/admin/"))
      .sort(),
  );
});

test.each(Object.entries(ATTEMPTS))(
  "%s neither shows nor changes another's data",
  async (route, { ids = [""], body, answers }) => {
    for (const [position, client] of [user, guest].entries()) {
      // With something in the cart, an order is refused for its beneficiary alone.
      await putInCart(client, rice);
      for (const id of ids) {
        const reply = await send(client, route, id, body);
        expect(reply.status, reply.body.message).toBe(answers[position]);
        expect(JSON.stringify(reply.body)).not.toMatch(new RegExp(`Olga|${olga.user.email}`));
      }
    }
    expect(await olgasData()).toEqual(before);
  },
);

test.each(Object.entries(ATTEMPTS).filter(([route]) => route.includes("/order-links/")))(
  "%s takes an order's session key from its owner alone",
  async (route, { body }) => {
    const replies = [
      await send(user, route, `my-${order.id}`, body),
      await send(guest, route, `my-${order.id}`, body),
    ];
    // A gateway's return leads to the page, which does the refusing.
    const expected = route.endsWith("/return") ? [303, 303] : [404, 401];
    expect(replies.map(({ status }) => status)).toEqual(expected);
    for (const reply of replies)
      expect(JSON.stringify([reply.body, ...reply.headers])).not.toMatch(
        new RegExp(`Olga|${placed.body.order_url}`),
      );
    expect(await olgasData()).toEqual(before);
  },
);

test("lists hold only the caller's own", async () => {
  for (const path of ["/api/beneficiaries", "/api/orders/my"]) {
    expect((await olga.get(path)).body.data.total, path).toBe(1);
    expect((await user.get(path)).body.data, path).toMatchObject({ total: 0, data: [] });
  }
  for (const path of ["/api/checkout/defaults", "/api/checkout/start", "/api/frame", "/api/user/data"]) {
    expect(JSON.stringify((await olga.get(path)).body), path).toContain("Olga");
    expect(JSON.stringify((await user.get(path)).body), path).not.toContain("Olga");
  }
});

// Last, since it changes her data. It shows that the refusals above were about who asked.
test("the same requests work for their owner", async () => {
  for (const route of [
    "GET /api/orders/{id}",
    "POST /api/orders",
    "PUT /api/beneficiaries/{id}",
    "DELETE /api/beneficiaries/{id}",
    "PATCH /api/users/{id}/password",
    "DELETE /api/users/{id}",
  ]) {
    const { ids, body } = ATTEMPTS[route] ?? {};
    expect((await send(olga, route, ids?.[0], body)).status, route).toBe(200);
  }
});
