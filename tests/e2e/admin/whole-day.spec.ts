import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { parse } from "csv-parse/sync";
import { HOUR } from "#domain/time/durations.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { type NamedSheet, readWorkbook } from "#server/office/importing/rows/xlsx/read-workbook.ts";
import { follow, press } from "../../support/controls.ts";
import { test as base, expect } from "../../support/fixtures.ts";
import { addTyped } from "../../support/goods.ts";
import { asMerchant, openAdmin } from "../../support/merchant.ts";
import { callProduct, publishProduct } from "../../support/products.ts";
import { RunningStore } from "../../support/running-store.ts";
import {
  chargeSale,
  lastSale,
  pasteMessage,
  pickProduct,
  saveChatOrder,
  sellIn,
  sendByWhatsApp,
} from "../../support/selling.ts";
import { cartLink, expectPlaced, fillCheckout, placeOrder, total, visit } from "../../support/shopping.ts";

/*
 * One day of an empty real store, worked by hand. Prices are in USD; 1 USD is 490 CUP, with a step of 5.
 *
 *   Order     Goods                                        Delivery   Total       Handed over          Change
 *   Chat      6 beers at 285 CUP, 2 rice at 735 CUP        980 CUP    4,160 CUP   5,000 CUP            840 CUP
 *   Counter   2 oil at 4.00, 4.2 lb of cheese at 5.00,                32.00       20 USD + 6,000 CUP   120 CUP
 *             2 rice at 1.50. Then 1 oil comes back: 4.00, refunded as 1,960 CUP.
 *   Web       3 oil at 4.00                                2.00       14.00       20 USD               6 USD
 */

const test = base.extend<{ shop: RunningStore }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  shop: async ({}, use) => {
    const store = await RunningStore.createReal("duena@example.com");
    const isNearMidnight = havanaDay(new Date()) !== havanaDay(new Date(Date.now() + HOUR));
    await store.start({ hoursLater: isNearMidnight ? 2 : 0 });
    await use(store);
    await store.remove();
  },
  baseURL: ({ shop }, use) => use(shop.url),
});

async function stockTheShop(shop: RunningStore): Promise<number[]> {
  const create = async (path: string, body: object) =>
    ((await asMerchant(shop, "POST", path, body)) as { data: { id: number } }).data;
  const pesos = { short_name: "CUP", name: { es: "Peso" }, symbol: "CUP", position: "back" };
  await create("/currencies", { ...pesos, unit: "USD", rate: "490", price_step: 500 });
  await asMerchant(shop, "PUT", "/zones", {
    provinces: ["23"],
    price: 200,
    version: await zonesVersion(shop),
  });
  const { id: category_id } = await create("/categories", { name: { es: "Despensa" } });
  const products = [
    await publishProduct(shop, "Cerveza", { price: 58, cost: 40, stock: 48 }),
    await publishProduct(shop, "Aceite", { price: 400, cost: 300, stock: 10, category_id }),
    await publishProduct(shop, "Arroz", { price: 150, cost: 100, stock: 20, category_id }),
    await publishProduct(shop, "Queso", { price: 500, unit: "lb", stock: 10 }),
  ];
  return products.map(({ id }) => id);
}

async function zonesVersion(shop: RunningStore): Promise<string> {
  return ((await asMerchant(shop, "GET", "/zones")) as { version: string }).version;
}

async function download(page: Page, name: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent("download"), follow(page, name)]);
  return readFile(await file.path());
}

async function rowsOf({ readInto }: NamedSheet): Promise<string[][]> {
  const rows: string[][] = [];
  await readInto({ add: ({ cells }) => void rows.push(cells) });
  return rows;
}

function columnsOf([headings = [], ...rows]: unknown[][], ...wanted: string[]): string[] {
  return rows.map((row) => wanted.map((heading) => row[headings.indexOf(heading)] ?? "").join(" | "));
}

test("a whole day's till, report, export and stock agree with the figures worked by hand", {
  tag: "@long",
}, async ({ page, browser, shop }) => {
  test.slow();
  expect(page.viewportSize()?.width).toBe(360);
  const productIds = await stockTheShop(shop);
  const menu = page.getByRole("navigation", { name: "Secciones" });
  const dialog = page.getByRole("dialog");
  const region = (name: string): Locator => page.getByRole("region", { name, exact: true });
  const openTab = async (name: string): Promise<void> => {
    await menu.getByRole("link", { name: /^Pedidos/ }).click();
    await page.getByRole("link", { name: new RegExp(`^${name}`) }).click();
  };

  /** The only order that waits to be packed goes out, and is paid at the door. */
  async function deliverAndCollect(handed: string, change: string): Promise<void> {
    await openTab("Por empacar");
    await follow(page, "Empacar");
    await press(page, "Ya está empacado");
    await press(page, "Marcar en camino");
    await expect(page.getByText("En camino", { exact: true })).toBeVisible();
    await openTab("Por entregar");
    await follow(page, "Entregar");
    await press(page, "Entregar sin cobrar");
    await expect(page.getByText("No hay nada por entregar")).toBeVisible();
    await openTab("Sin cobrar");
    await follow(page, "Cobrar");
    await dialog.getByLabel(/^Importe/).fill(handed);
    await press(dialog, "Anotar el pago");
    await expect(dialog).toBeHidden();
    await expect(page.getByRole("status").filter({ hasText: "Vuelto" })).toHaveText(`Vuelto ${change}`);
  }

  await test.step("the till opens with 2,000 CUP and 10 USD", async () => {
    await openAdmin(page, shop, "/admin/till");
    await follow(page, "Poner el fondo");
    await dialog.getByLabel("Fondo inicial (CUP)").fill("2000");
    await dialog.getByLabel("Fondo inicial (USD)").fill("10");
    await press(dialog, "Guardar");
    await expect(dialog).toBeHidden();
  });

  const saleId = await test.step("a counter sale is paid in two currencies", async () => {
    await follow(menu, "Vender");
    await expect(page.getByRole("button", { name: "Aceite" })).toContainText("1,960 CUP");
    await sellIn(page, "USD");
    for (const name of ["Aceite", "Aceite", "Arroz", "Arroz"]) await pickProduct(page, name);
    await pickProduct(page, "Queso", "4,2");
    const id = await chargeSale(page, [
      { currency: "USD", amount: "20" },
      { currency: "CUP", amount: "6000" },
    ]);
    await expect(lastSale(page)).toContainText("Vuelto 120.00 CUP");
    return id;
  });

  await test.step("a chat's order is entered in pesos, delivered and paid", async () => {
    await follow(page, "Por chat");
    await pasteMessage(page, "[9:12] +53 5 8765432: Buenas, mándame 6 cervezas y 2 arroz");
    await page.getByLabel("Moneda", { exact: true }).selectOption("CUP");
    await page.getByLabel("Nombre", { exact: true }).fill("Migdalia");
    await page.getByLabel("Municipio").selectOption("Playa");
    await page.getByLabel("Dirección").fill("Calle 42 #1305");
    await saveChatOrder(page);
    expect((await sendByWhatsApp(page)).text).toMatch(/6 × Cerveza.*1,710\.00.*4,160\.00\sCUP.*\/order\//s);
    await deliverAndCollect("5000", "840.00 CUP");
  });

  await test.step("a web order comes in, and is delivered and paid", async () => {
    const shopper = await browser.newPage({ baseURL: shop.url });
    await visit(shopper, "/products/aceite");
    await addTyped(shopper, "3");
    await cartLink(shopper).click();
    await follow(shopper, "Continuar con el pedido");
    await fillCheckout(shopper);
    await shopper.getByLabel("¿Con cuánto pagas?").fill("20");
    await expect(total(shopper)).toHaveText("$14.00 USD");
    await placeOrder(shopper);
    await expectPlaced(shopper).finally(() => shopper.close());

    await openTab("Nuevos");
    await press(page, "Confirmar");
    await expect(page.getByText("No hay pedidos nuevos")).toBeVisible();
    await deliverAndCollect("20", "6.00 USD");
  });

  await test.step("one oil comes back, and is refunded", async () => {
    await visit(page, `/admin/orders/${saleId}`);
    await follow(page, "Devolución de productos");
    await page.getByLabel("Vuelve de «Aceite»").fill("1");
    await press(page, "Continuar");
    await expect(page.getByRole("main")).toContainText(/Hay que devolver\s*4\.00\sUSD/);
    await expect(page.getByLabel("Importe (CUP)")).toHaveAttribute("placeholder", "1,960.00");
    await press(page, "Guardar la devolución");
    await expect(page.locator("[data-sum] dd")).toHaveText(["28.00 USD"]);
  });

  await test.step("the till closes 40 CUP short", async () => {
    await visit(page, "/admin/till");
    await follow(page, "Sacar efectivo");
    await dialog.getByLabel("Importe").fill("500");
    await dialog.getByLabel("Moneda").selectOption("CUP");
    await dialog.getByLabel("Motivo").fill("Hielo");
    await press(dialog, "Sacar efectivo");
    await expect(dialog).toBeHidden();
    // 10 + 20 + (20 − 6), and 2,000 + (6,000 − 120) + (5,000 − 840) − 1,960 − 500.
    await expect(region("Efectivo")).toContainText(/Debe haber\s*44\.00\sUSD/);
    await expect(region("Efectivo")).toContainText(/Debe haber\s*9,580\.00\sCUP/);
    await page.getByLabel("Contado (USD)").fill("44");
    await page.getByLabel("Contado (CUP)").fill("9540");
    await press(page, "Cerrar la caja");
    await expect(region("Cierre")).toContainText("Cuadra");
    await expect(region("Cierre")).toContainText("Faltan 40.00 CUP");
  });

  await test.step("the month's report has the day", async () => {
    await visit(page, "/admin/reports");
    // 4,160 CUP are 8.49 USD; with 28.00 and 14.00, 50.49.
    await expect(region("Ventas")).toContainText(/50\.49\sUSD 3 pedidos.*Productos\s*46\.49.*Envíos\s*4\.00/);
    // The cheese's 21.00 have no cost. The other 25.49 cost 6 × 0.40 + 4 × 1.00 + 4 × 3.00 = 18.40.
    await expect(region("Ganancia")).toContainText(/7\.09\sUSD.*25\.49.*18\.40/);
    await expect(page.getByText("Vendiste 21.00 USD en productos sin costo")).toBeVisible();
    await expect(region("Por canal")).toContainText(/Mostrador\s*28\.00/);
    await expect(region("Por canal")).toContainText(/Web\s*14\.00/);
    await expect(region("Por canal")).toContainText(/Chat\s*8\.49/);
    await expect(region("Por categoría")).toContainText(/Despensa\s*22\.00/);
    await expect(region("Dinero recibido")).toContainText(/8,080\.00\sCUP/);
    await expect(region("Dinero recibido")).toContainText(/34\.00\sUSD/);
  });

  await test.step("the stock is what was not sold", async () => {
    const products = await Promise.all(productIds.map((id) => callProduct(shop, "GET", `/${id}`)));
    expect(products.map(({ stock }) => stock)).toEqual([42, 6, 16, 5.8]);
    // 24.36 + 24.00 + 24.00 + 29.00 at their prices, and 16.80 + 18.00 + 16.00 at cost.
    await expect(region("Valor del inventario hoy")).toContainText(/A precio de venta\s*101\.36/);
    await expect(region("Valor del inventario hoy")).toContainText(/Al costo\s*50\.80/);
  });

  await test.step("the accountant's sales and payments both come to 24,740 CUP", async () => {
    const sheets = await readWorkbook(await download(page, "Descargar Excel"));
    const [lines = [], payments = []] = await Promise.all(sheets.map(rowsOf));
    const csvOf = async (name: string): Promise<string[][]> =>
      parse(await download(page, name), { bom: true });
    const plain = (rows: string[]): string[] => rows.map((row) => row.replace(/\.00\b|(?<=\.\d)0\b/g, ""));
    for (const rows of [lines, await csvOf("Ventas en CSV")])
      expect(
        plain(columnsOf(rows, "Canal", "Producto", "Importe", "Moneda", "Costo", "Importe en CUP")),
      ).toEqual([
        "Mostrador | Aceite | 4 | USD | 3 | 1960",
        "Mostrador | Arroz | 3 | USD | 2 | 1470",
        "Mostrador | Queso | 21 | USD |  | 10290",
        "Chat | Cerveza | 1710 | CUP | 1176 | 1710",
        "Chat | Arroz | 1470 | CUP | 980 | 1470",
        "Chat |  | 980 | CUP |  | 980",
        "Web | Aceite | 12 | USD | 9 | 5880",
        "Web |  | 2 | USD |  | 980",
      ]);
    for (const rows of [payments, await csvOf("Cobros en CSV")])
      expect(plain(columnsOf(rows, "Canal", "Tipo", "Importe", "Moneda", "Importe en CUP"))).toEqual([
        "Mostrador | Cobro | 20 | USD | 9800",
        "Mostrador | Cobro | 5880 | CUP | 5880",
        "Chat | Cobro | 4160 | CUP | 4160",
        "Web | Cobro | 14 | USD | 6860",
        "Mostrador | Devolución | -1960 | CUP | -1960",
      ]);
  });
});
