import { join } from "node:path";
import { sql } from "drizzle-orm";
import { expect, test, vi } from "vitest";
import { openServices } from "#server/app/services.ts";
import { readConfig } from "#server/platform/config.ts";
import { addProduct, CHECKOUT_FORM, checkOut, putInCart } from "#server/testing/fixtures.ts";
import { HttpClient } from "#server/testing/http-client.ts";
import { readMailbox } from "#server/testing/mailbox.ts";
import { newFolder, openStore } from "./testing/processes.ts";

const FAILING_ID = "85010112345";
const PASSWORD = "arroz con frijoles";
const EMAIL = "odalys@example.com";

test("the log of a purchase, a password reset and a failure names routes, and no secret or person", async () => {
  const folder = await newFolder("empty-store");
  const dataDir = join(folder, "data");
  const services = await openServices(readConfig({ DATA_DIR: dataDir }));
  const rice = await addProduct(services, "Arroz");
  // Fails as a database does: with the value in its message.
  await services.db.execute(
    sql`alter table beneficiaries add check ((name || ' ' || identifier)::integer > 0) not valid`,
  );
  await services.close();
  const store = await openStore(folder, { LOG_LEVEL: "debug" });
  const client = new HttpClient(store.url);
  const passwords = { password: PASSWORD, password_confirmation: PASSWORD };

  await putInCart(client, rice);
  const orderPath: string = (await checkOut(client)).body.order_url;
  await client.get(`${orderPath}?placed`);
  await client.get(`/api/unknown${orderPath}?ci=${FAILING_ID}`);
  await client.post("/api/register", { name: "Odalys", email: EMAIL, ...passwords });
  await client.post("/api/forgot-password", { email: EMAIL });
  const resetPath = await vi.waitUntil(
    async () => /\/reset-password\/\S+/.exec((await readMailbox(dataDir, EMAIL)).at(-1)?.text ?? "")?.[0],
    60_000,
  );
  const tokens = [orderPath, resetPath].map((path) => path.split("/").pop());
  await client.get(resetPath);
  await client.post("/api/reset-password", { token: tokens[1], ...passwords });
  await client.post("/api/login", { email: EMAIL, password: PASSWORD });
  const relative = { name: "Caridad", last_name: "Soto", phone_number: "51234567", email: EMAIL };
  await client.post("/api/beneficiaries", { ...relative, identifier: FAILING_ID });
  const { code, err: log } = await store.stop();

  expect(code).toBe(0);
  const lines = log.trim().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toEqual(
    expect.arrayContaining(
      [
        { method: "POST", route: "/api/orders", status: 200, ms: expect.any(Number) },
        { method: "GET", route: "/order/:token", status: 200 },
        { method: "GET", route: "/reset-password/:token", status: 200 },
        { method: "POST", route: "/api/reset-password", status: 200 },
        { method: "POST", route: "/api/beneficiaries", status: 500 },
        { err: expect.objectContaining({ message: 'invalid input syntax for type integer: "…"' }) },
      ].map((line) => expect.objectContaining(line)),
    ),
  );
  const { beneficiary_ci, email } = CHECKOUT_FORM;
  const people = [FAILING_ID, beneficiary_ci, email, EMAIL, "Caridad"];
  for (const secret of [...tokens, ...client.cookies.values(), PASSWORD, ...people])
    expect(log).not.toContain(secret);
});
