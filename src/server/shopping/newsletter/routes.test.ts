import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { HOUR } from "#domain/time/durations.ts";
import { users } from "#server/people/accounts/tables.ts";
import { collectUserData } from "#server/people/accounts/user-data.ts";
import { onlyRow } from "#server/platform/database/database.ts";
import { signedIn, TEST_PASSWORD } from "#server/testing/accounts.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { forgetUnconfirmed } from "./subscriptions.ts";
import { newsletterSubscriptions } from "./tables.ts";

const store = await startTestStore();
const PATH = "/api/newsletter/subscriptions";

const ask = (email: string, language = "es") => store.visitor({ language }).post(PATH, { email });
const confirm = (token: string) => store.visitor().post(`${PATH}/${token}/confirm`);

async function stateOf(email: string): Promise<string> {
  const [row] = await store.db
    .select()
    .from(newsletterSubscriptions)
    .where(eq(newsletterSubscriptions.email, email));
  if (!row) return "unknown";
  return row.confirmedAt ? "subscribed" : "asked";
}

async function askedToken(email: string, language?: string): Promise<string> {
  await ask(email, language);
  return (await store.mailbox(email)).at(-1)?.links[0]?.replace(`${store.url}/newsletter/confirm/`, "") ?? "";
}

test("an address is subscribed only once confirmed, and is welcomed once, in its own language", async () => {
  const token = await askedToken("Ana@Example.com", "en");
  expect(await stateOf("ana@example.com")).toBe("asked");
  expect([(await confirm(token)).status, (await confirm(token)).status]).toEqual([200, 200]);
  expect(await stateOf("ana@example.com")).toBe("subscribed");
  expect(await store.mailbox("ana@example.com")).toMatchObject([
    { subject: "Confirm your subscription" },
    { subject: "You now get our offers", links: [`${store.url}/newsletter/unsubscribe/${token}`] },
  ]);
});

test("a mail program unsubscribes with one POST and no cookies, and a GET changes nothing", async () => {
  const token = await askedToken("luis@example.com");
  await confirm(token);
  const headers = (await store.mailbox("luis@example.com"))[1]?.headers ?? {};
  const url = /^<(.+)>$/.exec(headers["list-unsubscribe"] ?? "")?.[1] ?? "";

  const opened = await fetch(url, { redirect: "manual" });
  expect(opened.headers.get("Location")).toBe(`/newsletter/unsubscribe/${token}`);
  expect(await stateOf("luis@example.com")).toBe("subscribed");

  expect(headers["list-unsubscribe-post"]).toBe("List-Unsubscribe=One-Click");
  const click = () =>
    fetch(url, { method: "POST", body: new URLSearchParams(headers["list-unsubscribe-post"]) });
  expect([(await click()).status, (await click()).status]).toEqual([200, 200]);
  expect(await stateOf("luis@example.com")).toBe("unknown");
  expect((await confirm(token)).status).toBe(404);
});

test("the reply does not tell who is subscribed, and asking again changes nothing for them", async () => {
  await confirm(await askedToken("known@example.com"));
  const [known, stranger] = [await ask("known@example.com", "en"), await ask("new@example.com", "en")];
  expect([known.status, known.body]).toEqual([200, stranger.body]);
  expect(await stateOf("known@example.com")).toBe("subscribed");
  expect((await store.mailbox("known@example.com"))[2]?.subject).toBe("Ya recibes nuestras ofertas");
});

test("a repeat after a lost reply mails nothing more, but someone who has left can ask again at once", async () => {
  const [client, email] = [store.visitor(), "twice@example.com"];
  for (const _ of [1, 2, 3, 4]) expect((await client.post(PATH, { email })).status).toBe(200);
  const mails = await store.mailbox(email);
  expect(mails).toHaveLength(1);
  await client.delete(`${PATH}/${mails[0]?.links[0]?.split("/").at(-1)}`);
  await client.post(PATH, { email });
  expect(await stateOf(email)).toBe("asked");
});

test("one address gets three mails an hour, without holding up the others", async () => {
  const first = await askedToken("flood@example.com");
  const statuses = [];
  for (const email of ["flood@example.com", "FLOOD@example.com", "flood@example.com", "next@example.com"]) {
    statuses.push((await ask(email)).status);
  }
  expect(statuses).toEqual([200, 200, 429, 200]);
  expect(await store.mailbox("flood@example.com")).toHaveLength(3);
  expect((await confirm(first)).status).toBe(200);
});

test("a bad address or a broken link is refused", async () => {
  expect((await ask("ana@")).body.errors).toHaveProperty("email");
  for (const token of ["short", "%00"]) {
    expect((await confirm(token)).status).toBe(404);
    expect((await store.visitor().delete(`${PATH}/${token}`)).status).toBe(404);
  }
});

test("a user's subscription is in their data, and goes with their account", async () => {
  const client = await signedIn(store, { emailStatus: "confirmed" });
  const { email, id } = client.user;
  await confirm(await askedToken(email));
  const row = onlyRow(await store.db.select().from(users).where(eq(users.id, id)));
  expect((await collectUserData(store, row)).newsletter).toMatchObject({
    email,
    confirmed_at: expect.any(Date),
  });
  expect((await client.delete("/api/user/account", { password: TEST_PASSWORD })).status).toBe(200);
  expect(await stateOf(email)).toBe("unknown");
});

test("a request lapses after seven days and is forgotten, and a subscription is not", async () => {
  const token = await askedToken("slow@example.com");
  await confirm(await askedToken("quick@example.com"));
  store.advance(167 * HOUR);
  await forgetUnconfirmed(store);
  expect(await stateOf("slow@example.com")).toBe("asked");
  store.advance(2 * HOUR);
  expect((await confirm(token)).status).toBe(404);
  await forgetUnconfirmed(store);
  expect([await stateOf("slow@example.com"), await stateOf("quick@example.com")]).toEqual([
    "unknown",
    "subscribed",
  ]);
});
