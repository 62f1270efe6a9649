import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BrowserContext, chromium, type Locator, type Page } from "@playwright/test";
import sharp from "sharp";
import { HOUR, MINUTE } from "#domain/time/durations.ts";
import { showAmount } from "#web/admin/amounts.ts";
import { expectAccessible } from "../../support/accessibility.ts";
import { CHROMIUM } from "../../support/chromium.ts";
import { test as base, type Connection } from "../../support/connection.ts";
import { follow, press, pressByPart } from "../../support/controls.ts";
import {
  cardOf,
  handOver,
  hireCourier,
  openSheet,
  orderInOffice,
  SHEET,
  sendOut,
  type TestCourier,
  type TestDelivery,
  takeCash,
} from "../../support/couriers.ts";
import { expect } from "../../support/fixtures.ts";
import { asMerchant, openAdmin } from "../../support/merchant.ts";
import type { RunningStore } from "../../support/running-store.ts";
import { CONNECTION_ERRORS, readCaches, stored } from "../../support/saved.ts";
import { callApi, hydrated, signalReturns, visit } from "../../support/shopping.ts";

const test = base.extend<{
  courier: TestCourier;
  order(fields?: Record<string, string>): Promise<TestDelivery>;
}>({
  courier: async ({ page, store }, use) => use(await hireCourier(page, store)),
  order: ({ browser, store, courier }, use) => use((fields) => sendOut(browser, store, courier, fields)),
});

test.use({ serviceWorkers: "allow" });
test.beforeEach(({ allowConsoleError }) => allowConsoleError(CONNECTION_ERRORS));

const REPORT = /^POST \/api\/admin\/deliveries\/\d+\/reports$/;
/** An address, a name, a phone or a photo. */
const PEOPLE = /Calle \w{8}|Caridad|Nena|7654321|base64/;
const COPY = /^Sin conexión\. Esta es la copia guardada hace/;

const unsentMarks = (page: Page): Locator => page.getByText("sin enviar", { exact: true });
const collected = (page: Page): Locator => page.getByRole("definition").last();

async function reload(page: Page): Promise<void> {
  await page.reload();
  await hydrated(page);
}

async function reconnect(page: Page, connection: Connection): Promise<void> {
  connection.restore();
  await signalReturns(page);
  await expect(page.getByText(COPY)).toBeHidden();
  await expect(unsentMarks(page)).toHaveCount(0);
}

async function priceOf(store: RunningStore, delivery: TestDelivery, times = 1): Promise<string> {
  const { total, currency } = await orderInOffice(store, delivery);
  return showAmount(total * times, currency);
}

async function expectPaidOnce(store: RunningStore, delivery: TestDelivery): Promise<void> {
  await expect.poll(async () => (await orderInOffice(store, delivery)).ledger.length).toBe(1);
  const { paid, total } = await orderInOffice(store, delivery);
  expect(paid).toBe(total);
}

async function takePhoto(page: Page): Promise<void> {
  const noise = { type: "gaussian", mean: 128, sigma: 40 } as const;
  const create = { width: 2000, height: 1500, channels: 3, background: "grey", noise } as const;
  const buffer = await sharp({ create }).jpeg().toBuffer();
  await page.getByLabel("Hacer una foto").setInputFiles({ name: "door.jpg", mimeType: "image/jpeg", buffer });
  await expect(page.getByRole("img", { name: "Foto de la entrega" })).toBeVisible();
}

async function everythingKept(page: Page): Promise<string> {
  return (await stored(page)) + JSON.stringify(await readCaches(page));
}

test("three deliveries made with the store stopped count once each, at their own times", async ({
  page,
  store,
  connection,
  order,
}) => {
  const deliveries = [await order({ state: "preparing" }), await order(), await order()] as const;
  const [first, second, third] = deliveries;
  const [one, three] = [await priceOf(store, first), await priceOf(store, first, 3)];
  await openSheet(page);
  await store.kill();
  // The phone's clock runs an hour behind the store's.
  const start = Date.now();
  const passTo = (hours: number) => page.clock.setSystemTime(start + (hours - 1) * HOUR);
  try {
    await passTo(1);
    await press(cardOf(page, first), "Marcar en camino");
    await takeCash(page, first, "5000");
    await expect(page.getByRole("dialog")).toContainText("Vuelto");
    await takePhoto(page);
    await expectAccessible(page);
    await handOver(page);
    await expect(collected(page)).toHaveText(one);

    await passTo(2);
    await reload(page);
    await expect(page.getByText(COPY)).toBeVisible();
    await takeCash(page, second);
    await handOver(page, "Su vecina Nena");
    await passTo(3);
    await takeCash(page, third);
    await handOver(page);
    await reload(page);
    await expect(unsentMarks(page)).toHaveCount(7);
    await expect(page.getByRole("definition")).toHaveText(["Nada", three]);
    await expectAccessible(page);
    await passTo(4);
  } finally {
    await store.start({ hoursLater: 4 });
  }
  await reconnect(page, connection);

  for (const [position, delivery] of deliveries.entries()) {
    await expectPaidOnce(store, delivery);
    const { history, received_by } = await orderInOffice(store, delivery);
    const delivered = history.filter(({ code }) => code === "delivered");
    expect(delivered).toHaveLength(1);
    expect(Math.abs(Date.parse(delivered[0]?.at ?? "") - start - (position + 1) * HOUR)).toBeLessThan(
      3 * MINUTE,
    );
    expect(received_by).toBe(delivery === second ? "Su vecina Nena" : "Caridad Díaz Soto");
  }
  await expect.poll(async () => (await orderInOffice(store, first)).photo).toBeTruthy();
  await expect.poll(() => everythingKept(page)).not.toMatch(PEOPLE);
  await expect.poll(() => stored(page)).not.toContain("unsent-");
  await store.kill();
  await store.start();
});

test("one visit in data saver lets the sheet open after the browser restarts, on a silent line too", async ({
  browser,
  store,
  connection,
}) => {
  const folder = await mkdtemp(join(tmpdir(), "jabita-phone-"));
  const startBrowser = (): Promise<BrowserContext> =>
    chromium.launchPersistentContext(folder, {
      ...CHROMIUM,
      baseURL: connection.url,
      extraHTTPHeaders: { "Save-Data": "on" },
    });
  let phone = await startBrowser();
  try {
    let page = await phone.newPage();
    const courier = await hireCourier(page, store);
    const fields = {
      courier_note: "El timbre no suena",
      second_phone: "52223344",
      gift_message: "Para mima",
    };
    const delivery = await sendOut(browser, store, courier, fields);
    await openSheet(page);
    await page.getByText("Revisar el contenido: 0 de 1").click();
    await page.getByRole("checkbox", { name: /Arroz/ }).check();
    // The browser's own cache must not be what serves the scripts.
    await (await phone.newCDPSession(page)).send("Network.clearBrowserCache");
    await phone.close();

    phone = await startBrowser();
    page = await phone.newPage();
    for (const fail of ["cut", "hang", "answer503"] as const) {
      connection[fail]();
      await visit(page, "/admin");
      await expect(page).toHaveURL(SHEET);
      await expect(page.getByText(COPY)).toBeVisible();
    }
    connection.cut();
    await visit(page, "/admin/join/their-link");
    for (const text of [delivery.address, "El timbre no suena", "Regalo", "contenido: 1 de 1"])
      await expect(cardOf(page, delivery)).toContainText(text);
    await expect(page.locator('a[href="tel:+5352223344"]')).toBeVisible();
    await takeCash(page, delivery);
    await takePhoto(page);
    await handOver(page);
  } finally {
    await phone.close();
    await rm(folder, { recursive: true, force: true });
  }
});

test("two tabs and a lost reply count the cash once, on the phone and in the store", async ({
  page,
  context,
  store,
  connection,
  order,
}) => {
  const [first, second] = [await order(), await order()];
  await openSheet(page);
  const other = await context.newPage();
  await openSheet(other);
  const lost = connection.dropReplyTo(REPORT);
  await takeCash(page, first);
  await lost;
  await press(page.getByRole("dialog"), "Lo recibió Caridad Díaz Soto");
  await takeCash(other, second);
  await handOver(other);
  const both = await priceOf(store, first, 2);
  for (const tab of [page, other]) await expect(collected(tab)).toHaveText(both);

  // The fresh sheet has the first payment, and the phone has yet to hear so.
  await context.route("**/reports", (route) => route.fulfill({ status: 500, json: {} }));
  connection.restore();
  await reload(page);
  await expect(unsentMarks(page)).toHaveCount(4);
  await expect(collected(page)).toHaveText(both);

  await context.unrouteAll();
  await Promise.all([page, other].map((tab) => reconnect(tab, connection)));
  for (const delivery of [first, second]) await expectPaidOnce(store, delivery);
  for (const tab of [page, other]) await expect(tab.getByRole("definition")).toHaveText(["Nada", both]);
});

test("a mistaken tap is undone before it leaves, and nobody home sends the order back", async ({
  page,
  store,
  connection,
  order,
}) => {
  const delivery = await order();
  await openSheet(page);
  connection.hang();
  await takeCash(page, delivery);
  await handOver(page);
  await pressByPart(page, "Deshacer: Entregado");
  await pressByPart(page, "Deshacer: Cobro");
  await expect(collected(page)).toHaveText("Nada");
  await follow(page, "No había nadie");
  await page.getByLabel("Nota para la tienda").fill("Llamé dos veces");
  await press(page, "No había nadie");
  await expect(unsentMarks(page)).toHaveCount(1);

  await reconnect(page, connection);
  await expect(page.getByText("No hay entregas pendientes")).toBeVisible();
  expect(connection.calls.filter((call) => REPORT.test(call))).toHaveLength(1);
  expect(await orderInOffice(store, delivery)).toMatchObject({ paid: 0, missed_at: expect.any(String) });
  expect(await everythingKept(page)).not.toContain(delivery.address);
});

test("the courier is told of an order that was cancelled meanwhile, and of cash that was refused", async ({
  page,
  context,
  store,
  connection,
  order,
}) => {
  const [cancelled, refused] = [await order(), await order()];
  const price = await priceOf(store, cancelled);
  await openSheet(page);
  connection.cut();
  await asMerchant(store, "POST", `/orders/${cancelled.id}/state`, { state: "cancelled" });
  for (const delivery of [refused, cancelled]) {
    await takeCash(page, delivery);
    await page.keyboard.press("Escape");
  }
  const json = { message: "Ese importe no vale." };
  await context.route(`**/${refused.id}/reports`, (route) => route.fulfill({ status: 422, json }));
  await reconnect(page, connection);
  await expectPaidOnce(store, cancelled);
  await reload(page);
  const noticeOf = ({ reference }: TestDelivery) => page.getByRole("alert").filter({ hasText: reference });
  await expect(noticeOf(cancelled)).toContainText(/cancel/);
  await expect(noticeOf(refused)).toContainText(`Cobro · ${price}`);
  await expect(noticeOf(refused)).toContainText(json.message);
  await expect(collected(page)).toHaveText(price);
  await expectAccessible(page);

  await visit(page, "/");
  const asked = page
    .waitForEvent("dialog")
    .then((question) => question.dismiss().then(() => question.message()));
  await page.locator("[action='/logout'] button").first().dispatchEvent("click");
  expect(await asked, "the storefront's logout").toContain("1 anotación sin enviar");

  await context.unrouteAll();
  await visit(page, SHEET);
  await press(page, "Entendido");
  await press(page, "Enviar de nuevo");
  await expectPaidOnce(store, refused);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a logout warns and erases the people, and the money waits for its own courier", async ({
  page,
  store,
  connection,
  courier,
  order,
}) => {
  const delivery = await order();
  await openSheet(page);
  connection.cut();
  await takeCash(page, delivery);
  await takePhoto(page);
  await handOver(page, "Su vecina Nena");
  await follow(page, "Más");
  for (const answer of ["dismiss", "accept"] as const) {
    const asked = page.waitForEvent("dialog").then(async (question) => {
      await question[answer]();
      return question.message();
    });
    await press(page, "Cerrar sesión");
    expect(await asked).toContain("2 anotaciones y 1 foto sin enviar");
  }
  await expect.poll(() => everythingKept(page)).not.toMatch(PEOPLE);
  await page.goto(SHEET);
  await expect(page.getByRole("link", { name: "Reintentar" })).toBeVisible();

  connection.restore();
  await page.request.get("/api/session");
  await openAdmin(page, store, SHEET);
  await expect(page.getByText("entregas sin enviar de otra persona")).toBeVisible();
  await expect.poll(() => page.evaluate(() => caches.has("team"))).toBe(false);
  expect(await everythingKept(page)).not.toContain(delivery.address);
  expect(connection.calls.filter((call) => REPORT.test(call))).toEqual([]);

  await page.context().clearCookies();
  await callApi(page, "POST", "/api/login", courier);
  await visit(page, SHEET);
  await expectPaidOnce(store, delivery);
  await expect(cardOf(page, delivery)).toContainText("Entregado");
});

test("an ended session keeps the report, with who received it, for the next login", async ({
  page,
  store,
  connection,
  courier,
  order,
}) => {
  const delivery = await order();
  await openSheet(page);
  connection.cut();
  await takeCash(page, delivery);
  await handOver(page, "Su vecina Nena");
  await page.context().clearCookies({ name: /session/ });
  connection.restore();
  await signalReturns(page);
  await expect(page.getByText("Tu sesión terminó. Lo que anotaste sigue")).toBeVisible();
  await visit(page, SHEET);
  await expect(page).toHaveURL(/login/);
  expect(await everythingKept(page)).not.toContain(delivery.address);

  await callApi(page, "POST", "/api/login", courier);
  await visit(page, SHEET);
  await expectPaidOnce(store, delivery);
  await expect.poll(async () => (await orderInOffice(store, delivery)).received_by).toBe("Su vecina Nena");
});

test("after two days the phone has dropped the people, and still sends the money", async ({
  page,
  store,
  connection,
  order,
}) => {
  const [made, open] = [await order(), await order()];
  await openSheet(page);
  connection.cut();
  await takeCash(page, made);
  await takePhoto(page);
  await handOver(page, "Su vecina Nena");
  await page.clock.setSystemTime(Date.now() + 47 * HOUR);
  await reload(page);
  await expect(cardOf(page, open)).toContainText(open.address);
  await expect(page.getByText(COPY)).toContainText("hace 1 día");

  await page.clock.setSystemTime(Date.now() + 49 * HOUR);
  await reload(page);
  await expect(page.getByText("La copia tenía más de dos días")).toBeVisible();
  await expect(page.getByText("2 anotaciones sin enviar")).toBeVisible();
  expect(await everythingKept(page)).not.toMatch(PEOPLE);

  await reconnect(page, connection);
  await expectPaidOnce(store, made);
  await expect(cardOf(page, open)).toContainText(open.address);
});

test("a full storage gives up a photo before a report, and a new release sends what the old one kept", async ({
  page,
  store,
  connection,
  order,
}) => {
  const [first, second] = [await order(), await order()];
  await openSheet(page);
  connection.cut();
  await takeCash(page, first);
  await takePhoto(page);
  await handOver(page);
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
  });
  await takeCash(page, second);
  await handOver(page);
  await expect(page.getByText("Este teléfono no tiene espacio")).toBeVisible();
  await reload(page);
  await expect(unsentMarks(page)).toHaveCount(4);

  const entries = async (): Promise<string> => Object.keys(await readCaches(page)).join(" ");
  const old = String(/manifest-(\w+)/.exec(await entries())?.[1]);
  connection.pretendRelease(old, "0123abcd");
  await reconnect(page, connection);
  for (const delivery of [first, second]) await expectPaidOnce(store, delivery);
  await expect.poll(entries).not.toContain(old);
  // The storefront's worker erases every cache that it does not know.
  await visit(page, "/");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  connection.cut();
  await visit(page, SHEET);
  await expect(page.getByText(COPY)).toBeVisible();
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the sheet takes cash and a delivery, and says when the order was cancelled", async ({
    page,
    store,
    order,
  }) => {
    const [delivery, cancelled] = [await order({ state: "preparing" }), await order()];
    await page.goto(SHEET);
    await press(page, "Marcar en camino");
    await takeCash(page, delivery);
    await press(page, "Marcar entregado");
    await expect(cardOf(page, delivery)).toContainText("Entregado");
    await expectPaidOnce(store, delivery);
    expect((await orderInOffice(store, delivery)).received_by).toBe("Caridad Díaz Soto");

    await follow(page, "Anotar el efectivo");
    await asMerchant(store, "POST", `/orders/${cancelled.id}/state`, { state: "cancelled" });
    await press(page, "Anotar el efectivo");
    await expect(page.getByRole("alert")).toContainText(/cancel/);
    await expectPaidOnce(store, cancelled);
  });
});
