import { afterAll, expect, test, vi } from "vitest";
import { accountLimits } from "#server/people/accounts/limits.ts";
import { checkOut, putInCart } from "#server/testing/fixtures.ts";
import { HttpClient } from "#server/testing/http-client.ts";
import { choose, formId } from "#server/testing/payments.ts";
import { startSmtpServer } from "#server/testing/smtp-server.ts";
import { newFolder, openStore } from "../../src/cli/testing/processes.ts";
import { query, startCluster } from "./support/postgres.ts";
import { at, logInOwner, OWNER } from "./support/shop.ts";

const cluster = await startCluster();
const smtp = await startSmtpServer();
afterAll(smtp.close);
const DATABASE_URL = await cluster.newDatabase();
const settings = { DATABASE_URL, SMTP_URL: smtp.url, MAIL_FROM: "tienda@example.com" };
// Both at once, on a database with no tables.
const [a, b] = await Promise.all([
  openStore(await newFolder(), settings),
  openStore(await newFolder(), settings),
]);
const owner = await logInOwner(a.url, DATABASE_URL);
const [product = { id: 0, slug: "" }] = await query<{ id: number; slug: string }>(
  DATABASE_URL,
  "update products set stock = 500, price = 5000, sale_price = null where id = 1 returning id, slug",
);
const PATIENTLY = { timeout: 60_000, interval: 100 };

test("a session begun on one is good on the other, until it is ended there", async () => {
  const second = new HttpClient(a.url);
  await second.post("/api/login", OWNER);
  expect((await at(b.url, second).get("/api/admin/products")).status).toBe(200);
  await at(b.url, second).post("/api/logout");
  expect((await second.get("/api/admin/products")).status).toBe(401);
});

test("attempts on both count against one limit", async () => {
  const { max } = accountLimits.login;
  const attempts = Array.from({ length: max + 2 }, (_, turn) =>
    new HttpClient(turn % 2 ? a.url : b.url).post("/api/login", {
      email: "nobody@example.com",
      password: "a wrong guess",
    }),
  );
  expect((await Promise.all(attempts)).filter(({ status }) => status === 429)).toHaveLength(2);
});

test("a price changed on one is shown by the other's very next answer", async () => {
  const shown = async (url: string) =>
    (await new HttpClient(url).get(`/api/products-for-store/${product.slug}`)).body.data;
  const old = await shown(b.url);
  const edit = { price: { seen: 5000, value: 6000 } };
  expect((await owner.send("PATCH", `/api/admin/products/${product.id}`, edit)).status).toBe(200);
  const fresh = await shown(b.url);
  expect(fresh).not.toEqual(old);
  expect(fresh).toEqual(await shown(a.url));
});

test.each(["qvapay", "tropipay", "enzona"] as const)(
  "a simulated %s payment begun on one is made on the other",
  async (kind) => {
    const buyer = new HttpClient(a.url);
    await putInCart(buyer, product);
    const placed = await checkOut(buyer, { payment: formId(kind) });
    await choose(placed.body.payform.data.url.replace(a.url, b.url), { outcome: "pay" });
    const charges = async () =>
      query(DATABASE_URL, "select state from charges where order_id = $1", [
        placed.body.payform.transaction.id,
      ]);
    await vi.waitFor(async () => expect(await charges()).toEqual([{ state: "paid" }]), PATIENTLY);
  },
);

test("a file uploaded to one is imported through the other, once", async () => {
  const file = Buffer.from("name,price\nMalanga de prueba,2.50\n");
  const { id } = (await owner.post("/api/admin/imports", { file_name: "lista.csv", size: file.length })).body
    .data;
  const path = `/api/admin/imports/${id}`;
  await owner.send("PUT", `${path}/parts/0`, file, { "Content-Type": "application/octet-stream" });
  const there = at(b.url, owner);
  const reach = (state: string) =>
    vi.waitFor(async () => {
      const { data } = (await there.get(path)).body;
      expect(data.state).toBe(state);
      return data;
    }, PATIENTLY);
  await there.post(`${path}/preview`, {});
  await there.post(`${path}/confirm`, { version: (await reach("previewed")).summary.version });
  await reach("done");
  expect(
    await query(DATABASE_URL, "select price::int from products where slug like 'malanga-de-prueba%'"),
  ).toEqual([{ price: 250 }]);
});

test("with both sending, each mail leaves once", async () => {
  const addresses = Array.from({ length: 12 }, (_, number) => `buyer${number}@example.com`);
  await Promise.all(
    addresses.map(async (email, turn) => {
      const buyer = new HttpClient(turn % 2 ? a.url : b.url);
      await putInCart(buyer, product);
      await checkOut(buyer, { email });
    }),
  );
  await vi.waitFor(
    async () => expect(await query(DATABASE_URL, "select from mail_queue")).toEqual([]),
    PATIENTLY,
  );
  const recipients = smtp.received.flatMap(({ envelopeTo }) => envelopeTo);
  expect(recipients.filter((address) => address.startsWith("buyer")).sort()).toEqual(addresses.sort());
});

test("one of the two made the demo, and neither logged an error", async () => {
  const outcomes = await Promise.all([a.stop(), b.stop()]);
  expect(outcomes.filter(({ out }) => out.includes("Made the demo store"))).toHaveLength(1);
  for (const { err } of outcomes) expect(err).not.toContain('"level":50');
});
