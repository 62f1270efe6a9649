import { expect, test } from "vitest";
import { orderInput } from "#contract/checkout.ts";
import { readCash } from "#domain/orders/pays-with.ts";
import { CHECKOUT_FORM, checkOut } from "#server/testing/fixtures.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { formId, orderOfLines } from "#server/testing/payments.ts";

const { store, merchant, rice, books, view, mails, asMerchant, retry } = await startPayingStore();
const lines = [{ product_id: rice.id, quantity: 1 }];
const orderWith = (fields: object) => orderOfLines(store, [[rice, 1]], fields);

test("the buyer's page, the merchant's mail, the order and its delivery say what the buyer pays with", async () => {
  const placed = await orderWith({ pays_with: 5000 });
  const cash = { amount: 5000, currency: "USD" };
  expect((await books(placed)).pays_with).toEqual(cash);
  expect((await view(placed)).data.paysWithFormatted).toBe("$50.00\u00a0USD");
  expect((await mails(placed, merchant.user.email))[0]?.text).toContain("Paga con: $50.00\u00a0USD");
  await asMerchant(placed, "state", { state: "confirmed" });
  const sheet = (await merchant.get("/api/admin/deliveries")).body.data;
  expect(sheet.municipalities[0].deliveries).toMatchObject([{ id: placed.id, pays_with: cash }]);
});

test("the exact total, or any amount of another currency, is taken", async () => {
  const { total, pays_with } = await books(await orderWith({ pays_with: "", pays_with_currency: "CUP" }));
  expect(pays_with).toBeNull();
  expect((await books(await orderWith({ pays_with: total }))).pays_with.amount).toBe(total);
  const inPesos = await orderWith({ pays_with: 500, pays_with_currency: "cup" });
  expect((await books(inPesos)).pays_with).toEqual({ amount: 500, currency: "CUP" });
});

test.each([
  [{ pays_with: 999 }, "pays_with", /^No alcanza: el total es \$1\d\.00\sUSD/],
  [{ pays_with: readCash("veinte", "USD") }, "pays_with", /^Escribe solo el importe/],
  [{ pays_with: 5000, pays_with_currency: "EUR" }, "pays_with_currency", /no cobra en efectivo en EUR/],
])("%o is refused under its field", async (fields, name, text) => {
  const { status, body } = await checkOut(store.visitor(), { lines, ...fields });
  expect([status, body.errors]).toEqual([422, { [name]: [expect.stringMatching(text)] }]);
});

test("another form ignores it, and a change of form forgets it", async () => {
  const byTransfer = await orderWith({
    payment: formId("transfer"),
    pays_with: 1,
    pays_with_currency: "EUR",
  });
  expect((await books(byTransfer)).pays_with).toBeNull();
  const placed = await orderWith({ pays_with: 5000 });
  await retry(placed, formId("qvapay"));
  expect((await books(placed)).pays_with).toBeNull();
});

test("staff note it on a chat order", async () => {
  const chat = { lines, shipping_method: "local_pickup", name: "Yanet", phone: "5 123 4567" };
  const enter = (pays_with: number) => merchant.post("/api/admin/orders", { ...chat, pays_with });
  expect((await enter(2000)).body.data.pays_with).toEqual({ amount: 2000, currency: "USD" });
  expect((await enter(999)).body.errors).toHaveProperty("pays_with");
});

test("a request that leaves it out or blank has nothing of it in the text that is hashed", () => {
  const hashed = (fields: object) => JSON.stringify(orderInput.parse({ ...CHECKOUT_FORM, ...fields }));
  expect(hashed({})).not.toContain("pays_with");
  expect(hashed({ pays_with: "", pays_with_currency: "" })).toBe(hashed({}));
});

test("cash is read as people type it", () => {
  const typed = ["2000", "2,000", "2.000", "2 000", "$20", "20,5", "1,250.75", "1e3", "-5", "20 USD"];
  expect(typed.map((text) => readCash(text, "CUP"))).toEqual([
    2000_00, 2000_00, 2000_00, 2000_00, 20_00, 20_50, 1250_75, -1, -1, -1,
  ]);
});
