import { expect, test } from "vitest";
import { createApi } from "#server/app/api.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore();
const people = {
  guest: store.visitor(),
  shopper: await signedIn(store),
  courier: await signedIn(store, { role: "courier" }),
  staff: await signedIn(store, { role: "staff" }),
  owner: await signedIn(store, { role: "owner" }),
};

// Stated here apart from the contract, so that opening a route by mistake fails.
const COURIERS_AREAS = ["deliveries", "pulse", "app-manifest"];
const STAFFS_AREAS = [
  ...COURIERS_AREAS,
  ...["selling", "queue", "till", "customers", "todays-list", "delivery-days", "goods-to-pack", "claims"],
  ...["today", "orders", "couriers", "products", "suppliers", "categories", "pictures", "imports", "exports"],
];
const OWNERS_ALONE = ["DELETE /api/admin/claims/:id/vouchers/:code"];

const routes = new Set(
  createApi(store)
    .routes.filter(({ method, path }) => method !== "ALL" && path.startsWith("/api/admin/"))
    .map(({ method, path }) => `${method} ${path}`),
);

test.each([...routes])("%s answers only those whose work it is", async (route) => {
  const [method = "", path = ""] = route.split(" ");
  const area = path.split("/")[3] ?? "";
  const answers: Record<string, unknown> = {};
  for (const [role, client] of Object.entries(people)) {
    // No record has this id, so nothing changes.
    const { status } = await client.send(
      method,
      path.replace(/:\w+/g, "999999"),
      method === "GET" ? undefined : {},
    );
    answers[role] = [401, 403].includes(status) || status >= 500 ? status : "let in";
  }
  expect(answers).toEqual({
    guest: 401,
    shopper: 403,
    courier: COURIERS_AREAS.includes(area) ? "let in" : 403,
    staff: STAFFS_AREAS.includes(area) && !OWNERS_ALONE.includes(route) ? "let in" : 403,
    owner: "let in",
  });
});

test("a route that names no roles is the owner's alone", async () => {
  const api = createApi(store).get("/api/admin/orders-forgotten", (c) => c.json({}));
  const statuses = [];
  for (const { cookies } of Object.values(people)) {
    const headers = { Cookie: `session=${cookies.get("session")}` };
    statuses.push((await api.request("/api/admin/orders-forgotten", { headers })).status);
  }
  expect(statuses).toEqual([401, 403, 403, 403, 200]);
});

test("a body past the limit is refused", async () => {
  const reply = await people.owner.post("/api/admin/payment-forms", { name: "a".repeat(70_000) });
  expect(reply).toMatchObject({ status: 413, body: { message: "La petición pasa del límite de 64 kB." } });
});
