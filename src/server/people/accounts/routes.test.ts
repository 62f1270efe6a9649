import { eq, inArray } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { MAX_CART_LINES } from "#domain/store/limits.ts";
import { DAY, MINUTE } from "#domain/time/durations.ts";
import { recurringJobs } from "#server/app/jobs.ts";
import { products } from "#server/catalog/products/tables.ts";
import { orders } from "#server/orders/records/tables.ts";
import { enforceLimit } from "#server/platform/http/rate-limit.ts";
import { rateLimits } from "#server/platform/http/tables.ts";
import { cartLines, carts } from "#server/shopping/cart/tables.ts";
import { newsletterSubscriptions } from "#server/shopping/newsletter/tables.ts";
import { signedIn, TEST_PASSWORD } from "#server/testing/accounts.ts";
import {
  addProduct,
  apiLinkOf,
  BENEFICIARY_FORM,
  CHECKOUT_FORM,
  checkOut,
  putInCart,
} from "#server/testing/fixtures.ts";
import type { HttpClient, Reply } from "#server/testing/http-client.ts";
import { advanceOrder } from "#server/testing/orders.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { setOwner } from "../team/set-owner.ts";
import { accountLimits } from "./limits.ts";
import { passwordResets, sessions, users } from "./tables.ts";

const store = await startTestStore({ settings: { TRUST_PROXY: "1" } });
const rice = await addProduct(store, "Arroz");
const oil = await addProduct(store, "Aceite");
const soap = await addProduct(store, "Jabón");

const NEW_PASSWORD = "yuca con mojo";

const twice = (password: string) => ({ password, password_confirmation: password });
const change = { current_password: TEST_PASSWORD, ...twice(NEW_PASSWORD) };
const logIn = (client: HttpClient, email: string, fields = {}) =>
  client.post("/api/login", { email, password: TEST_PASSWORD, ...fields });
const loginStatus = async (email: string, password: string) =>
  (await logIn(store.visitor(), email, { password })).status;
const isLoggedIn = async (client: HttpClient) => (await client.get("/api/user")).status === 200;
const copyOf = (client: HttpClient) => store.visitor(Object.fromEntries(client.cookies));
const sessionCookie = ({ headers }: Reply) =>
  headers.getSetCookie().find((each) => each.startsWith("session="));
const statuses = async (replies: Promise<Reply>[]) =>
  (await Promise.all(replies)).map(({ status }) => status).sort();

async function secondDevice(email: string, fields = {}) {
  const client = store.visitor();
  expect((await logIn(client, email, fields)).status).toBe(200);
  return client;
}

async function cartOf(client: HttpClient) {
  const items: { product: { name: string }; quantity: number }[] = (await client.get("/api/cart-items")).body
    .data;
  return Object.fromEntries(items.map(({ product, quantity }) => [product.name, quantity]));
}

async function resetToken(email: string) {
  await store.visitor().post("/api/forgot-password", { email });
  return (await store.mailbox(email)).at(-1)?.links[0]?.split("/").at(-1);
}

const reset = (token: unknown, password = NEW_PASSWORD) =>
  store.visitor().post("/api/reset-password", { token, ...twice(password) });

describe("registration", () => {
  test("makes a shopper who is not yet logged in, whose email ignores case", async () => {
    const client = store.visitor({ language: "en" });
    const form = { name: " Ana ", email: "Ana@Example.COM", ...twice("año de la piña"), role: "owner" };
    const { status, body } = await client.post("/api/register", form);
    const user = {
      name: "Ana",
      email: "ana@example.com",
      email_confirmed: false,
      last_name: null,
      phone: null,
      address: null,
    };
    expect([status, body.user]).toEqual([201, { ...user, id: expect.any(Number), role: "shopper" }]);
    expect(await isLoggedIn(client)).toBe(false);
    const [row] = await store.db.select().from(users).where(eq(users.id, body.user.id));
    expect(row?.passwordHash).toMatch(/^\$argon2id\$/);

    const again = await client.post("/api/register", { ...form, email: "ANA@example.com" });
    expect([again.status, again.body.errors]).toEqual([422, { email: [expect.stringMatching(/already/)] }]);

    const login = await logIn(client, "aNa@example.com", { password: form.password.normalize("NFD") });
    expect(login.body).toEqual({ user: body.user, message: "Welcome back" });
    expect((await client.get("/api/user")).body).toEqual(body.user);
  });

  test("names every fault at once", async () => {
    const form = { email: "ana", password: "1234567", password_confirmation: "other" };
    expect((await store.visitor({ language: "en" }).post("/api/register", form)).body.errors).toEqual({
      name: ["This field is required"],
      email: [expect.stringMatching(/full email/)],
      password: ["Enter at least 8 characters."],
      password_confirmation: ["The two passwords do not match."],
    });
    const blank = await store.visitor().post("/api/register", twice(""));
    expect(blank.body.errors.password).toEqual(["Este campo es obligatorio"]);
    const long = await store.visitor().post("/api/register", twice("x".repeat(201)));
    expect(long.body.errors.password).toEqual(["Escribe 200 caracteres como máximo."]);
    for (const body of ["null", "[]", '"text"']) {
      expect((await store.visitor().post("/api/register", body)).status).toBe(422);
    }
  });
});

describe("sessions", () => {
  test("a wrong password and an unknown email get the same 400", async () => {
    const { user } = await signedIn(store);
    const wrong = await logIn(store.visitor(), user.email, { password: "not this one" });
    const unknown = await logIn(store.visitor(), "nobody@example.com");
    expect([wrong.status, wrong.body]).toEqual([
      400,
      { message: "El correo o la contraseña no son correctos." },
    ]);
    expect([unknown.status, unknown.body]).toEqual([400, wrong.body]);
  });

  test("login renews every cookie, stores only a hash, and logout ends it on the server", async () => {
    const client = await signedIn(store);
    const before = copyOf(client);
    await logIn(client, client.user.email);
    for (const name of ["session", "visitor", "XSRF-TOKEN"]) {
      expect(client.cookies.get(name), name).not.toBe(before.cookies.get(name));
    }
    expect(await isLoggedIn(before)).toBe(false);
    expect(JSON.stringify(await store.db.select().from(sessions))).not.toContain(
      client.cookies.get("session"),
    );
    expect((await client.get("/api/cart-items")).headers.get("Cache-Control")).toBe("private, no-store");

    const copy = copyOf(client);
    expect((await client.post("/api/logout", undefined, { "X-XSRF-TOKEN": "" })).status).toBe(419);
    expect((await client.post("/api/logout")).status).toBe(200);
    expect(client.cookies.has("session")).toBe(false);
    expect(await copy.get("/api/session")).toMatchObject({ status: 200, body: { user: null } });
  });

  test("a browser that logged out with no connection is a guest at its next call, which ends the session", async () => {
    const client = await signedIn(store);
    await putInCart(client, rice);
    const copy = copyOf(client);
    client.cookies.set("logged-out", "1");
    await Promise.all([putInCart(client, oil), putInCart(client, soap)]);
    const { body: cart } = await client.get("/api/cart-items");
    expect(cart.data.map(({ product }: Reply["body"]) => product.name).sort()).toEqual(["Aceite", "Jabón"]);
    expect([...client.cookies.keys()].sort()).toEqual(["XSRF-TOKEN", "known", "visitor"]);
    // As an order that was still on its way would be.
    expect((await checkOut(copy, { expected_user: client.user.id })).status).toBe(401);

    client.cookies.set("logged-out", "1");
    await logIn(client, client.user.email);
    expect(await isLoggedIn(client)).toBe(true);
  });

  test("scripts can tell whose session there is and until when, and a session without that cookie is given it", async () => {
    const client = await signedIn(store);
    const markIn = ({ headers }: Reply) =>
      headers.getSetCookie().find((each) => each.startsWith("signed-in="));
    for (const [remember, days, age] of [
      [false, 2, ""],
      [true, 90, "Max-Age=777\\d{4}; "],
    ] as const) {
      const shape = new RegExp(`^signed-in=${client.user.id}\\.\\d+; ${age}Path=/; SameSite=Lax$`);
      expect(markIn(await logIn(client, client.user.email, { remember }))).toMatch(shape);
      const end = Number(client.cookies.get("signed-in")?.split(".")[1]) * 1000;
      expect((end - store.now().getTime()) / DAY).toBeCloseTo(days, 1);
      expect(markIn(await client.get("/api/user"))).toBeUndefined();
      client.cookies.delete("signed-in");
      const reply = await client.get("/api/user");
      expect([reply.status, markIn(reply)]).toEqual([200, expect.stringMatching(shape)]);
    }
    await copyOf(client).post("/api/logout");
    await client.get("/api/session");
    expect(client.cookies.has("signed-in")).toBe(false);
  });

  test("one lasts until the browser closes or for 2 days, and a remembered one for 90", async () => {
    const { user } = await signedIn(store);
    const [brief, remembered] = [store.visitor(), store.visitor()];
    expect(sessionCookie(await logIn(brief, user.email))).toMatch(
      /^session=[\w-]+; Path=\/; HttpOnly; SameSite=Lax$/,
    );
    expect(sessionCookie(await logIn(remembered, user.email, { remember: true }))).toContain(
      "Max-Age=7776000",
    );
    store.advance(2 * DAY - MINUTE);
    expect(await isLoggedIn(brief)).toBe(true);
    store.advance(MINUTE);
    expect([await isLoggedIn(brief), await isLoggedIn(remembered)]).toEqual([false, true]);
    store.advance(88 * DAY);
    expect(await isLoggedIn(remembered)).toBe(false);
  });

  test("what has expired is swept, and what has not stays", async () => {
    await resetToken((await signedIn(store)).user.email);
    store.advance(90 * DAY);
    const client = await signedIn(store);
    for (const job of recurringJobs) if (/^sweep-(sessions|rate)/.test(job.name)) await job.run(store);
    const counts = [sessions, passwordResets, rateLimits].map((table) => store.db.$count(table));
    expect(await Promise.all(counts)).toEqual([1, 0, 1]);
    expect(await isLoggedIn(client)).toBe(true);
  });

  test("the owner command ends that user's sessions", async () => {
    const client = await signedIn(store);
    await setOwner(store, client.user.email, NEW_PASSWORD);
    expect(await isLoggedIn(client)).toBe(false);
    expect(await loginStatus(client.user.email, NEW_PASSWORD)).toBe(200);
  });
});

describe("the cart at login", () => {
  test("both are united, the guest's quantity wins, and repeating changes nothing", async () => {
    const saved = await signedIn(store);
    await putInCart(saved, rice, 2);
    await putInCart(saved, soap, 5);
    const guest = store.visitor();
    await putInCart(guest, oil, 1);
    await putInCart(guest, soap, 3);
    const neverGotTheReply = copyOf(guest);

    await logIn(guest, saved.user.email);
    const united = { Arroz: 2, Aceite: 1, Jabón: 3 };
    expect(await cartOf(guest)).toEqual(united);
    await logIn(neverGotTheReply, saved.user.email);
    expect(await cartOf(saved)).toEqual(united);

    await guest.post("/api/logout");
    expect([await cartOf(guest), await cartOf(saved)]).toEqual([{}, united]);
  });

  test("a guest who logs out, or fails to log in, keeps theirs", async () => {
    const guest = store.visitor();
    await putInCart(guest, oil);
    await guest.post("/api/logout");
    await logIn(guest, "nobody@example.com");
    expect(await cartOf(guest)).toEqual({ Aceite: 1 });
  });

  test("past the limit of lines, the oldest saved ones give way", async () => {
    const saved = await signedIn(store);
    await putInCart(saved, rice);
    const [cart] = await store.db
      .select()
      .from(carts)
      .where(eq(carts.owner, `user:${saved.user.id}`));
    const fillers = Array.from({ length: MAX_CART_LINES - 1 }, (_, n) => ({
      name: { es: `P${n}` },
      slug: `p${n}`,
      price: 1,
    }));
    const rows = await store.db.insert(products).values(fillers).returning();
    await store.db
      .insert(cartLines)
      .values(rows.map(({ id }) => ({ cartId: Number(cart?.id), productId: id, quantity: 1, priceSeen: 1 })));
    const guest = store.visitor();
    await putInCart(guest, oil);
    await logIn(guest, saved.user.email);
    const names = Object.keys(await cartOf(guest));
    expect([names.length, names[0], names.at(-1)]).toEqual([MAX_CART_LINES, "P0", "Aceite"]);
  });
});

describe("one's own account", () => {
  test("the profile changes only what is sent, and never the email or the role", async () => {
    const client = await signedIn(store);
    const put = (body: object) => client.send("PUT", "/api/user/profile", body);
    await put({ last_name: "Pérez", phone: "5 123 4567", address: "Calle 42", role: "owner" });
    const expected = { ...client.user, last_name: "Pérez", phone: "+5351234567", address: null };
    expect((await put({ address: "", email: client.user.email })).body.user).toEqual(expected);
    expect(Object.keys((await put({ phone: "12", name: "" })).body.errors)).toEqual(["name", "phone"]);
    expect(Object.keys((await put({ email: "other@example.com" })).body.errors)).toEqual(["email"]);
    expect((await put({})).body.user).toEqual(expected);
  });

  test.each(["PUT /api/user/password", "PATCH /api/users/{id}/password"])(
    "%s needs the current one, and ends other sessions and reset links",
    async (call) => {
      const client = await signedIn(store);
      const { id, email } = client.user;
      const [method = "", path = ""] = call.replace("{id}", String(id)).split(" ");
      const other = await secondDevice(email);
      const token = await resetToken(email);

      const wrong = await client.send(method, path, { ...change, current_password: "not this one" });
      expect(wrong.body.errors).toEqual({ current_password: ["Esa no es tu contraseña actual."] });
      expect((await client.send(method, path, change)).status).toBe(200);
      expect([await isLoggedIn(client), await isLoggedIn(other)]).toEqual([true, false]);
      expect((await reset(token, "something else")).status).toBe(422);
      expect([await loginStatus(email, TEST_PASSWORD), await loginStatus(email, NEW_PASSWORD)]).toEqual([
        400, 200,
      ]);
    },
  );

  test.each(["/api/user/account", "/api/users/{id}"])("DELETE %s erases it and its cart", async (path) => {
    const client = await signedIn(store);
    const { id, email } = client.user;
    const other = await secondDevice(email);
    await putInCart(client, rice);
    expect((await client.delete(path.replace("{id}", String(id)))).status).toBe(200);
    expect([client.cookies.has("session"), await isLoggedIn(other)]).toEqual([false, false]);
    expect(await store.db.$count(users, eq(users.id, id))).toBe(0);
    expect(await store.db.$count(carts, eq(carts.owner, `user:${id}`))).toBe(0);
  });

  test("another's is refused whether or not it exists, and a guest gets 401 everywhere", async () => {
    const [client, other] = [await signedIn(store), await signedIn(store)];
    for (const id of [other.user.id, 999_999]) {
      expect((await client.send("PATCH", `/api/users/${id}/password`, change)).status).toBe(403);
      expect((await client.delete(`/api/users/${id}`)).status).toBe(403);
    }
    const guest = store.visitor();
    const replies = [
      await guest.get("/api/user"),
      await guest.get("/api/user/data"),
      await guest.send("PUT", "/api/user/profile", {}),
      await guest.send("PUT", "/api/user/password", {}),
      await guest.send("PATCH", `/api/users/${other.user.id}/password`, {}),
      await guest.delete("/api/user/account"),
      await guest.delete(`/api/users/${other.user.id}`),
    ];
    expect(replies.map(({ status }) => status)).toEqual(Array(7).fill(401));
    expect(await loginStatus(other.user.email, TEST_PASSWORD)).toBe(200);
  });

  test("of the last two owners, only one can leave", async () => {
    await store.db.delete(users).where(eq(users.role, "owner"));
    const owners = [await signedIn(store, { role: "owner" }), await signedIn(store, { role: "owner" })];
    expect(await statuses(owners.map((owner) => owner.delete("/api/user/account")))).toEqual([200, 409]);
  });

  test("its data downloads as a file, without the password's hash", async () => {
    const client = await signedIn(store, { phone: "+5351234567" });
    await putInCart(client, rice, 2);
    const { headers, body } = await client.get("/api/user/data");
    expect(headers.get("Content-Disposition")).toBe('attachment; filename="mis-datos.json"');
    expect(body).toMatchObject({ account: client.user, cart: [{ name: "Arroz", quantity: 2 }] });
    expect(JSON.stringify(body)).not.toContain("argon2");
  });
});

describe("a forgotten password", () => {
  test("a known and an unknown address get the same reply, and only the first gets mail, in its language", async () => {
    const { user } = await signedIn(store, { language: "en" });
    const ask = (email: string) =>
      store.visitor().post("/api/forgot-password", { email }, { "X-Forwarded-Host": "other.example" });
    const [known, unknown] = [await ask(user.email.toUpperCase()), await ask("unknown@example.com")];
    expect([known.status, unknown.status, unknown.body]).toEqual([200, 200, known.body]);
    expect(await store.mailbox("unknown@example.com")).toEqual([]);
    expect(await store.mailbox(user.email)).toMatchObject([
      { subject: "Reset your password", links: [expect.stringContaining(`${store.url}/reset-password/`)] },
    ]);
  });

  test("the link survives being opened, works once, and ends every session", async () => {
    const client = await signedIn(store);
    const { email } = client.user;
    const token = await resetToken(email);
    expect((await store.visitor().get(`/api/reset-password/${token}`)).body).toEqual({
      email,
      keep_data: true,
    });
    expect((await reset(token, "short")).status).toBe(422);
    expect(await statuses([reset(token), reset(token)])).toEqual([200, 422]);
    expect((await store.visitor().get(`/api/reset-password/${token}`)).status).toBe(404);
    expect(await isLoggedIn(client)).toBe(false);
    expect(await loginStatus(email, NEW_PASSWORD)).toBe(200);
  });

  test("the link expires after an hour", async () => {
    const token = await resetToken((await signedIn(store)).user.email);
    store.advance(59 * MINUTE);
    expect((await store.visitor().get(`/api/reset-password/${token}`)).status).toBe(200);
    store.advance(MINUTE);
    expect((await reset(token)).body.errors).toEqual({
      token: ["Ese enlace ya se usó o venció. Pide uno nuevo."],
    });
  });
});

describe("a repeat after a lost reply", () => {
  test("of a request for a reset link mails it once, until time passes or the link is used", async () => {
    const { email } = (await signedIn(store)).user;
    const client = store.visitor();
    const ask = async () => (await client.post("/api/forgot-password", { email })).status;
    expect([await ask(), await ask(), await ask(), await ask()]).toEqual([200, 200, 200, 200]);
    expect(await store.mailbox(email)).toHaveLength(1);
    store.advance(2 * MINUTE);
    await ask();
    await reset((await store.mailbox(email))[1]?.links[0]?.split("/").at(-1));
    await ask();
    expect(await store.mailbox(email)).toHaveLength(3);
  });

  test("of a reset succeeds and ends no session, but only in that browser, with that password, for a while", async () => {
    const { email } = (await signedIn(store)).user;
    const [token, client, other] = [await resetToken(email), store.visitor(), store.visitor()];
    const send = async (password = NEW_PASSWORD) =>
      (await client.post("/api/reset-password", { token, ...twice(password) })).status;
    expect(await send()).toBe(200);
    await logIn(other, email, { password: NEW_PASSWORD });
    expect([await send(), await send("otra clave más"), (await reset(token)).status]).toEqual([
      200, 422, 422,
    ]);
    expect([await isLoggedIn(other), await loginStatus(email, NEW_PASSWORD)]).toEqual([true, 200]);
    store.advance(15 * MINUTE);
    expect(await send()).toBe(422);
  });

  test("of a change of password succeeds in the session that made it", async () => {
    const client = await signedIn(store);
    const send = async (from: HttpClient, fields = {}) =>
      (await from.send("PUT", "/api/user/password", { ...change, ...fields })).status;
    expect([await send(client), await send(client), await send(client, twice("otra clave más"))]).toEqual([
      200, 200, 422,
    ]);
    const other = store.visitor();
    await logIn(other, client.user.email, { password: NEW_PASSWORD });
    expect(await send(other)).toBe(422);
  });

  test("of a registration makes one account and one mail, and says to log in", async () => {
    const client = store.visitor();
    const form = { name: "Ana", email: "twice@example.com", ...twice(NEW_PASSWORD) };
    await client.post("/api/register", form);
    expect((await client.post("/api/register", form)).body.errors.email[0]).toContain("Entra con ella");
    expect(await store.mailbox(form.email)).toHaveLength(1);
    expect(await loginStatus(form.email, NEW_PASSWORD)).toBe(200);
  });
});

describe("a whole name", () => {
  const whole = { name: "Yanet Pérez García", last_name: "Pérez García" };
  const split = { name: "Yanet", last_name: "Pérez García" };

  test("is split by registration, by the profile and by a first order", async () => {
    const form = { ...whole, email: "whole@example.com", ...twice(NEW_PASSWORD) };
    expect((await store.visitor().post("/api/register", form)).body.user).toMatchObject(split);

    const [editor, buyer] = [
      await signedIn(store, { name: whole.name }),
      await signedIn(store, { name: whole.name }),
    ];
    await editor.send("PUT", "/api/user/profile", { last_name: whole.last_name });
    await putInCart(buyer, rice);
    const id = (await checkOut(buyer, whole)).body.payform.transaction.id;
    const [order] = await store.db.select().from(orders).where(eq(orders.id, id));
    const rows = await store.db
      .select()
      .from(users)
      .where(inArray(users.id, [editor.user.id, buyer.user.id]));
    expect([order?.buyer, ...rows]).toMatchObject(Array(3).fill({ name: "Yanet", lastName: "Pérez García" }));
  });

  test("that was stored beside its surnames is shown without them, and can be edited", async () => {
    const client = await signedIn(store, { name: whole.name, lastName: whole.last_name });
    expect(client.user).toMatchObject(split);
    expect((await client.get("/api/checkout/defaults")).body.data).toMatchObject(split);
    const edit = async (fields: object) => (await client.send("PUT", "/api/user/profile", fields)).body.user;
    expect(await edit({ last_name: "Pérez Soto" })).toMatchObject({ name: "Yanet", last_name: "Pérez Soto" });
    expect(await edit({ name: "Yanet María" })).toMatchObject({
      name: "Yanet María",
      last_name: "Pérez Soto",
    });
  });
});

describe("an email that is not confirmed", () => {
  async function registered(email = `${crypto.randomUUID()}@example.com`) {
    const client = store.visitor();
    await client.post("/api/register", { name: "Otro", email, ...twice(TEST_PASSWORD) });
    expect((await logIn(client, email)).status).toBe(200);
    const token = (await store.mailbox(email)).at(-1)?.links[0]?.split("/confirm-email/")[1];
    return { client, email, token };
  }
  async function guestOrder(fields: object): Promise<number> {
    const guest = store.visitor();
    await putInCart(guest, rice);
    return (await checkOut(guest, fields)).body.payform.transaction.id;
  }
  async function fill(client: HttpClient, email: string) {
    const { id } = (await client.post("/api/beneficiaries", BENEFICIARY_FORM)).body.data;
    await putInCart(client, rice);
    expect((await checkOut(client, { email, beneficiary_id: id })).status).toBe(200);
    await putInCart(client, oil);
  }
  const orderIds = async (client: HttpClient) =>
    (await client.get("/api/orders/my?per_page=10")).body.data.data.map(({ id }: { id: number }) => id);
  const dataOf = async (client: HttpClient) => (await client.get("/api/user/data")).body;

  test("neither shows nor deletes what its true owner has under it", async () => {
    const email = "suscrita@example.com";
    await store.visitor().post("/api/newsletter/subscriptions", { email });
    const orderId = await guestOrder({ email });
    const { client } = await registered(email);
    expect(await dataOf(client)).toMatchObject({ newsletter: null, orders: [] });

    await client.delete("/api/user/account");
    expect(await store.db.$count(newsletterSubscriptions, eq(newsletterSubscriptions.email, email))).toBe(1);
    expect(await store.db.select().from(orders).where(eq(orders.id, orderId))).toMatchObject([
      { eraseWhenClosed: false },
    ]);
  });

  test("is confirmed by its link and the account together, and guest orders then join it", async () => {
    const email = "dueno@example.com";
    const [own] = [
      await guestOrder({ email: email.toUpperCase() }),
      await guestOrder({ beneficiary_email: email }),
    ];
    const { client, token } = await registered(email);
    await client.send("PUT", "/api/user/profile", { phone: CHECKOUT_FORM.phone });
    const elsewhere = store.visitor();
    expect((await elsewhere.get(`/api/confirm-email/${token}`)).body).toEqual({
      email,
      is_confirmed: false,
      needs_password: true,
    });
    for (const password of [undefined, "not this one"])
      expect((await elsewhere.post("/api/confirm-email", { token, password })).status).toBe(422);
    expect(await orderIds(client)).toEqual([]);

    for (const _ of ["lost", "again"])
      expect((await elsewhere.post("/api/confirm-email", { token, password: TEST_PASSWORD })).status).toBe(
        200,
      );
    expect((await client.get("/api/user")).body.email_confirmed).toBe(true);
    expect(await orderIds(client)).toEqual([own]);
    const later = await guestOrder({ email });
    expect(await orderIds(client)).toEqual([later, own]);

    await advanceOrder(store, own, "delivered");
    const last = await guestOrder({ email });
    await client.delete("/api/user/account");
    expect(
      await store.db
        .select()
        .from(orders)
        .where(inArray(orders.id, [own, later, last]))
        .orderBy(orders.id),
    ).toMatchObject([
      { buyer: null, beneficiary: null, address: null },
      { eraseWhenClosed: true },
      { eraseWhenClosed: true },
    ]);
  });

  test("once confirmed, leaves a guest who typed it their link, and none of the account's ratings", async () => {
    const owner = await signedIn(store, { emailStatus: "confirmed" });
    const { email } = owner.user;
    const guest = store.visitor();
    const asPage = { "Order-Links": "session", "Idempotency-Key": "once" };
    const rate = async (client: HttpClient) => {
      await putInCart(client, soap);
      const { body } = await client.post("/api/orders", { ...CHECKOUT_FORM, email }, asPage);
      await advanceOrder(store, body.payform.transaction.id, "delivered");
      const link = apiLinkOf(body.order_url);
      const seenByOwner = (await owner.get(link, asPage)).body.order_url;
      expect(seenByOwner).toBe(`/order/my-${body.payform.transaction.id}`);
      expect((await client.post("/api/orders", { ...CHECKOUT_FORM, email }, asPage)).body.order_url).toBe(
        body.order_url,
      );
      return (await client.post(`${link}/ratings`, { product_id: soap.id, stars: 1 })).status;
    };
    expect([await rate(owner), await rate(guest)]).toEqual([200, 409]);
  });

  test("can be sent another link, three an hour, and a link lasts a week", async () => {
    const { client, email, token } = await registered();
    const ask = () => client.post("/api/user/email-confirmation");
    for (const status of [200, 200, 429]) {
      expect([(await ask()).status, (await ask()).status]).toEqual([status, status]);
      store.advance(2 * MINUTE);
    }
    expect(await store.mailbox(email)).toHaveLength(3);
    store.advance(7 * DAY);
    expect((await client.post("/api/confirm-email", { token })).status).toBe(404);
  });

  test("gives its true owner, after a reset, an account with nothing of the stranger's", async () => {
    const { client: stranger, email } = await registered();
    const own = await guestOrder({ email });
    await fill(stranger, email);
    const [owed] = await orderIds(stranger);
    await advanceOrder(store, owed, "delivered");
    await reset(await resetToken(email));
    // The store still knows who owes it that order.
    expect(await store.db.select().from(orders).where(eq(orders.id, owed))).toMatchObject([
      { buyer: { name: "Yanet" } },
    ]);

    const owner = await secondDevice(email, { password: NEW_PASSWORD });
    expect(await dataOf(owner)).toMatchObject({
      account: { email_confirmed: true, name: email.split("@")[0], phone: null, address: null },
      beneficiaries: [],
      cart: [],
      orders: [{ id: own }],
    });
    expect((await owner.get("/api/checkout/defaults")).body.data).toMatchObject({
      beneficiary_id: null,
      own_address: { address: null },
    });
  });

  test.each([
    ["in the browser that they used", true, {}, 1],
    ["elsewhere, saying that it is theirs", false, { keep_data: true }, 0],
  ])("costs nothing to whoever did register it and resets %s", async (_, isSameBrowser, answer, defaults) => {
    const { client, email } = await registered();
    await fill(client, email);
    const browser = isSameBrowser ? client : store.visitor();
    await browser.post("/api/reset-password", {
      token: await resetToken(email),
      ...twice(NEW_PASSWORD),
      ...answer,
    });
    await logIn(browser, email, { password: NEW_PASSWORD });
    const { beneficiaries, orders: placed, delivery } = await dataOf(browser);
    expect([beneficiaries.length, placed.length, Number(delivery.last_beneficiary_id !== null)]).toEqual([
      1,
      1,
      defaults,
    ]);
  });

  test("stays so after an invitation, whose link the owner of the store also sees", async () => {
    const owner = await signedIn(store, { role: "owner" });
    const { client: stranger, email } = await registered();
    await fill(stranger, email);
    const { body } = await owner.post("/api/admin/people", { name: "Iván", email, role: "staff" });
    await reset(body.data.url.split("/").at(-1));
    expect(await dataOf(await secondDevice(email, { password: NEW_PASSWORD }))).toMatchObject({
      account: { name: "Iván", email_confirmed: false },
      beneficiaries: [],
    });
  });
});

describe("rate limits", () => {
  const guesses = (email: string, count: number) =>
    statuses(
      Array.from({ length: count }, () => logIn(store.visitor(), email, { password: "not this one" })),
    );

  test("an account takes 10 guesses in 15 minutes, even in parallel, and others at its address are spared", async () => {
    const { user } = await signedIn(store);
    for (const email of [user.email, "no-account@example.com"]) {
      expect(await guesses(email, 12)).toEqual([...Array(10).fill(400), 429, 429]);
    }
    store.advance(5 * MINUTE);
    const { body, headers } = await logIn(store.visitor({ language: "en" }), user.email.toUpperCase());
    expect(body).toEqual({ message: "Too many attempts. Wait 10 minutes and try again." });
    expect(Math.ceil(Number(headers.get("Retry-After")) / 60)).toBe(10);
    expect(await isLoggedIn(await signedIn(store))).toBe(true);
    store.advance(10 * MINUTE);
    expect(await loginStatus(user.email, TEST_PASSWORD)).toBe(200);
  });

  test("a stranger's guesses do not lock the owner out of a browser that they have used", async () => {
    const owner = await signedIn(store, { role: "owner" });
    const { email } = owner.user;
    // As a browser that logged in before there were marks.
    owner.cookies.delete("known");
    await owner.get("/api/admin/today");
    await owner.post("/api/logout");
    for (let shoppers = 0; shoppers < 5; shoppers++) await logIn(owner, (await signedIn(store)).user.email);
    await guesses(email, 10);
    expect(await loginStatus(email, TEST_PASSWORD)).toBe(429);
    expect((await logIn(owner, email)).status).toBe(200);
    expect(await loginStatus(email, TEST_PASSWORD)).toBe(429);

    // That browser's own guesses are counted too, and a new password makes it the only known one.
    const copy = copyOf(owner);
    await owner.send("PUT", "/api/user/password", change);
    expect((await logIn(copy, email, { password: NEW_PASSWORD })).status).toBe(429);
    const own = Array.from({ length: 11 }, () => logIn(owner, email, { password: "not this one" }));
    expect(await statuses(own)).toEqual([...Array(10).fill(400), 429]);
  });

  test("a login or a reset starts the count again", async () => {
    const { email } = (await signedIn(store)).user;
    await guesses(email, 9);
    await secondDevice(email);
    expect((await guesses(email, 11)).filter((status) => status === 429)).toHaveLength(1);
    await reset(await resetToken(email));
    expect(await loginStatus(email, NEW_PASSWORD)).toBe(200);
  });

  test("guesses at the current password are limited too", async () => {
    const client = await signedIn(store);
    const guess = () => client.send("PUT", "/api/user/password", { ...change, current_password: "wrong" });
    expect(await statuses(Array.from({ length: 11 }, guess))).toEqual([...Array(10).fill(422), 429]);
  });

  test("an address gets 3 reset mails an hour, and an unknown one is refused alike", async () => {
    const { user } = await signedIn(store);
    for (const email of [user.email, "flooded@example.com"]) {
      const asks = Array.from({ length: 4 }, () => store.visitor().post("/api/forgot-password", { email }));
      expect(await statuses(asks)).toEqual([200, 200, 200, 429]);
    }
    expect(await store.mailbox(user.email)).toHaveLength(3);
  });

  test.each([
    ["/api/login", accountLimits.loginByAddress, 400],
    ["/api/forgot-password", accountLimits.resetMailByAddress, 200],
    ["/api/register", accountLimits.registrationByAddress, 201],
  ])("%s is limited by the address that the proxy saw", async (path, limit, allowed) => {
    for (let count = 1; count < limit.max; count++) await enforceLimit(store, limit, "192.0.2.1");
    const from = async (forwarded: string) => {
      const form = { name: "Ana", email: `${crypto.randomUUID()}@example.com`, ...twice(NEW_PASSWORD) };
      return (await store.visitor().post(path, form, { "X-Forwarded-For": forwarded })).status;
    };
    const replies = [await from("192.0.2.1"), await from("192.0.2.2, 192.0.2.1"), await from("192.0.2.2")];
    expect(replies).toEqual([allowed, 429, allowed]);
  });
});

test("a password change that is sent twice at once succeeds both times", async () => {
  const client = await signedIn(store);
  const password = "congrí con tostones";
  const change = { current_password: TEST_PASSWORD, password, password_confirmation: password };
  const replies = await Promise.all([1, 2].map(() => client.send("PUT", "/api/user/password", change)));
  expect(replies.map(({ status }) => status)).toEqual([200, 200]);
});
