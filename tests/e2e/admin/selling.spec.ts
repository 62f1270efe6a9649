import type { AdminOrder } from "#contract/admin/orders.ts";
import type { SellingStart } from "#contract/admin/selling.ts";
import { expectAccessible } from "../../support/accessibility.ts";
import { expect, test } from "../../support/fixtures.ts";
import { asMerchant, openAdmin } from "../../support/merchant.ts";
import { callProduct, publishProduct } from "../../support/products.ts";
import type { RunningStore } from "../../support/running-store.ts";
import {
  buttonNamed,
  chargeSale,
  countTaps,
  lastSale,
  lineOf,
  pasteMessage,
  pickProduct,
  saveChatOrder,
  savedOrderId,
  sellIn,
  sendByWhatsApp,
  tileOf,
} from "../../support/selling.ts";

const read = async <Data>(store: RunningStore, path: string): Promise<Data> =>
  ((await asMerchant(store, "GET", path)) as { data: Data }).data;

test("a counter sale of three products takes at most 8 taps, with the change", async ({ page, store }) => {
  const names = ["Zarzaparrilla", "Champola", "Pru oriental"];
  const [drink] = await Promise.all(
    names.map((name) => publishProduct(store, name, { price: 110, stock: 9 })),
  );
  const taps = await countTaps(page);
  await openAdmin(page, store, "/admin");
  await page.getByRole("navigation", { name: "Secciones" }).getByRole("link", { name: "Vender" }).click();
  await sellIn(page, "USD");

  const { products } = await read<SellingStart>(store, "/selling");
  const usual = products.filter(({ unit, stock }) => !unit && (stock ?? 99) > 20).slice(0, 3);
  for (const { name } of usual) await tileOf(page, name).click();
  // Axe would measure a tile that lies under the sticky bar by what shows between the bar's buttons.
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expectAccessible(page);
  const first = await read<AdminOrder>(store, `/orders/${await chargeSale(page)}`);
  expect(first).toMatchObject({ channel: "counter", due: 0, products: usual.map(({ name }) => ({ name })) });
  expect(await taps.take(), "from Today: usual products, exact cash").toBe(6);

  for (const name of names) await pickProduct(page, name);
  await buttonNamed(page, "Cobrar").click();
  await buttonNamed(page, "5").click();
  await expectAccessible(page);
  await buttonNamed(page, "Terminar").click();
  await expect(lastSale(page)).toContainText("Vuelto 1.70 USD");
  expect(await taps.take(), "searched products, a note and its change").toBe(7);
  expect(await read(store, `/orders/${await savedOrderId(lastSale(page))}`)).toMatchObject({
    total: 330,
    ledger: [{ amount: 500, change: [{ amount: 170, currency: "USD" }] }],
  });
  expect((await callProduct(store, "GET", `/${drink?.id}`)).stock).toBe(8);
});

test("a known customer's chat order takes at most 6 taps after the paste", async ({ page, store }) => {
  const casabe = await publishProduct(store, "Casabe", { price: 150 });
  await publishProduct(store, "Cucurucho de Baracoa", { price: 200 });
  await publishProduct(store, "Torreja", { price: 50, stock: 0 });
  const home = { province: "La Habana", municipality: "Playa", address: "Calle 42 #1305" };
  const earlier = { lines: [{ product_id: casabe.id, quantity: 1 }], name: "Migdalia", phone: "58765432" };
  await asMerchant(store, "POST", "/orders", { ...earlier, ...home, shipping_method: "home_shipping" });
  await asMerchant(store, "POST", "/orders", { ...earlier, shipping_method: "counter" });
  const taps = await countTaps(page);
  await openAdmin(page, store, "/admin/orders/new");

  await pasteMessage(page, "[3/1, 9:12] +53 5 8765432: Buenas, mándame 2 casabes y un cucurucho");
  await expect(page.getByRole("region", { name: "Cliente" })).toContainText("Debe 1.50 USD");
  await expect(lineOf(page, "Casabe")).toContainText("3.00 USD");
  const order = await read<AdminOrder>(store, `/orders/${await saveChatOrder(page)}`);
  const { phone, text } = await sendByWhatsApp(page);
  expect(await taps.take(), "the message has the phone").toBe(2);
  expect(order).toMatchObject({ channel: "chat", subtotal: 500, destination: { address: home.address } });
  expect(phone).toBe("5358765432");
  expect(text).toMatch(/2 × Casabe.*1 × Cucurucho.*\/order\//s);

  await pasteMessage(page, "3 casabes\n2 torrejas");
  const soldOut = page.getByRole("listitem", { name: "2 torrejas" });
  await expect(soldOut).toContainText("Está agotado");
  await page.getByRole("button", { name: "Migdalia" }).click();
  await expectAccessible(page);
  await buttonNamed(soldOut, "Dejar fuera").click();
  await saveChatOrder(page);
  expect((await sendByWhatsApp(page)).text).toContain("3 × Casabe");
  expect(await taps.take(), "a recent customer, and something sold out").toBe(4);
});
