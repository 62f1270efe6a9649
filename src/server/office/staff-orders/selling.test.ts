import { describe, expect, test } from "vitest";
import type { ChatReading, SaleProduct } from "#contract/admin/selling.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { addCurrency, addProduct } from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore();
const owner = await signedIn(store, { role: "owner" });
const staff = await signedIn(store, { role: "staff" });
await addCurrency(store, "CUP", "400");
const rice = await addProduct(store, "Arroz blanco 1 kg", { price: 200, stock: 3, sku: "ARZ" });
const milk = await addProduct(store, "Leche en polvo 1 kg", { price: 900, stock: 0 });
const beer = await addProduct(store, "Cerveza Cristal 355 ml", { price: 100, barcode: "8500000000017" });
const pork = await addProduct(store, "Pierna de cerdo", { price: 240, unit: "lb", step: 0.5 });

const start = async (who = staff) => (await who.get("/api/admin/selling")).body.data;
const idsOf = (products: SaleProduct[]) => products.map(({ id }) => id);
const read = async (text: string): Promise<ChatReading> =>
  (await staff.post("/api/admin/selling/readings", { text })).body.data;
const quote = async (fields: object) =>
  (await staff.post("/api/admin/orders/quote", { shipping_method: "counter", ...fields })).body.data;

test("a first sale is proposed in pesos, whatever the main currency", async () => {
  expect(await start()).toMatchObject({ currency: "CUP", currencies: [{ code: "USD" }, { code: "CUP" }] });
});

test("the usual products are what is in stock until something sells, and then the counter's come first", async () => {
  const { products } = await start();
  expect(idsOf(products)).toEqual([rice.id, beer.id, pork.id]);
  expect(products[0]).toMatchObject({
    stock: 3,
    prices: { USD: { computed_price: 200 }, CUP: { computed_price: 80_000 } },
  });

  const sell = ({ id }: { id: number }, fields: object) =>
    staff.post("/api/admin/orders", { lines: [{ product_id: id, quantity: 1 }], ...fields });
  const home = { shipping_method: "home_shipping", name: "Ana", phone: "51234567", address: "Calle 1" };
  const place = { province: "Matanzas", municipality: "Cárdenas", shipping: 100 };
  await sell(beer, { ...home, ...place });
  await sell(beer, { ...home, ...place });
  await sell(pork, { shipping_method: "counter" });
  const later = await start();
  expect(idsOf(later.products)).toEqual([pork.id, beer.id, rice.id]);
  expect(later).toMatchObject({ province: "Matanzas", currency: "USD" });
});

test("a search forgives typos and takes part of a word, and a code must be whole", async () => {
  const find = async (query: string) =>
    idsOf((await staff.get(`/api/admin/selling/products?${query}`)).body.data);
  for (const query of ["search=serveza", "search=ristal", "code=8500000000017"])
    expect(await find(query), query).toEqual([beer.id]);
  expect(await find("code=arz")).toEqual([rice.id]);
  expect(await find("code=85000000")).toEqual([]);
});

describe("a pasted message", () => {
  test("keeps what was asked for, whatever the stock or the reader's own cart", async () => {
    await staff.post("/api/cart-items", { product_id: rice.id, quantity: 2 });
    const cart = (await staff.get("/api/cart-items")).body;
    const { items } = await read("5 arroz\n1 leche en polvo\n2 libras y media de cerdo\n1 bicicleta");
    expect(
      items.map(({ is_proposed, candidates: [first] }) => [is_proposed, first?.product.id, first?.quantity]),
    ).toEqual([
      [true, rice.id, 5],
      [false, milk.id, 1],
      [true, pork.id, 2.5],
      [false, undefined, undefined],
    ]);
    expect(cart.data).toHaveLength(1);
    expect((await staff.get("/api/cart-items")).body).toEqual(cart);
  });

  test("marks a weight that it had to guess", async () => {
    const { items } = await read("pierna de cerdo\ncerveza");
    expect(items.map(({ candidates }) => candidates[0]?.doubts)).toEqual([["quantity"], []]);
  });

  test("sets aside who is writing and how they pay, but not goods beside it", async () => {
    const { items, left_out } = await read(
      "soy Yanet la de Tomás\nmi cel 54441122\ncuánto pago por el arroz",
    );
    expect(items.map(({ candidates }) => candidates[0]?.product.id)).toEqual([rice.id]);
    expect(left_out).toEqual(["soy Yanet la de Tomás", "mi cel"]);
  });

  test.each(["apártame", "guárdame", "dame", "me apartas", "resérvame"])(
    "takes «%s» for asking",
    async (verb) => {
      const { items } = await read(`${verb} 2 lb de pierna de cerdo`);
      expect(items).toMatchObject([
        { is_proposed: true, candidates: [{ product: { id: pork.id }, quantity: 2, doubts: [] }] },
      ]);
    },
  );

  test.each([
    ["2 arroz\n1 cerveza\nYanet Pérez", []],
    ["Yusimí\n2 arroz", []],
    ["arroz y cerveza. Gracias\nYanet", []],
    ["Arroz\nCerveza\nNutella", ["Nutella"]],
    ["2 arroz\nNutella\n1 cerveza", ["Nutella"]],
    ["2 arroz\nMalanga", ["Malanga"]],
  ])("tells a signature from goods that the store lacks: %j", async (text, unmatched) => {
    const { items } = await read(text);
    expect(items.filter(({ is_proposed }) => !is_proposed).map(({ written }) => written)).toEqual(unmatched);
  });

  test("takes no way of paying for a misspelt product", async () => {
    await addProduct(store, "Pechuga de pavo con hueso");
    expect(await read("2 arroz\nPago con 5000")).toMatchObject({
      items: [{ written: "2 arroz" }],
      left_out: ["Pago con 5000"],
    });
  });

  test("gives its phones but the store's, and reads none as an amount", async () => {
    const { store: details } = (await owner.get("/api/admin/settings")).body.data;
    await owner.send("PUT", "/api/admin/settings/store", { ...details, phone: "59999999" });
    const { items, phones } = await read(
      "[3/1, 9:10] +53 5 9999999: Dígame\n[3/1, 9:12] +53 5 1234567: cerveza 6 52345678",
    );
    expect(phones).toEqual([
      { number: "+5351234567", is_sender: true },
      { number: "+5352345678", is_sender: false },
    ]);
    expect(items.at(-1)?.candidates[0]).toMatchObject({ product: { id: beer.id }, quantity: 6 });
  });
});

test("a quote names the part that is short, and what the whole order needs of it", async () => {
  const combo = await addProduct(store, "Combo", {
    price: 500,
    parts: [[rice, 2]],
  });
  const { lines } = await quote({ lines: [combo, rice].map(({ id }) => ({ product_id: id, quantity: 2 })) });
  expect(lines[0]).toMatchObject({ available: 1, shortage: { product_id: rice.id, stock: 3, needed: 6 } });
});

test("the owner's limit is logged, and staff can give exactly that share", async () => {
  const { version } = (await owner.get("/api/admin/settings")).body.data.staff;
  const save = (who: typeof owner) =>
    who.send("PUT", "/api/admin/settings/staff", { discount_limit: 1250, version });
  expect([(await start()).discount_limit, (await start(owner)).discount_limit]).toEqual([0, 10_000]);
  expect([(await save(staff)).status, (await save(owner)).status]).toEqual([403, 200]);
  expect((await owner.get("/api/admin/log")).body.data.data[0].fields).toMatchObject([
    { from: "0%", to: "12.5%" },
  ]);
  expect((await start()).discount_limit).toBe(1250);

  const sale = { lines: [{ product_id: beer.id, quantity: 3 }], shipping_method: "counter" };
  const sell = (discount_share: number) => staff.post("/api/admin/orders", { ...sale, discount_share });
  expect((await sell(1250)).body.data).toMatchObject({ total: 262, discount: { amount: 38 } });
  expect((await sell(1300)).status).toBe(422);
});
