import { randomUUID } from "node:crypto";
import type { Page } from "@playwright/test";
import { HOUR } from "#domain/time/durations.ts";
import { expectAccessible } from "../../support/accessibility.ts";
import { signIn } from "../../support/accounts.ts";
import { type Connection, test } from "../../support/connection.ts";
import { pressByPart } from "../../support/controls.ts";
import { expect } from "../../support/fixtures.ts";
import { asMerchant } from "../../support/merchant.ts";
import { editProduct, publishProduct, setStock } from "../../support/products.ts";
import { routeOnce } from "../../support/route-once.ts";
import type { RunningStore } from "../../support/running-store.ts";
import { CONNECTION_ERRORS, expectSaved, savedMark, stored } from "../../support/saved.ts";
import {
  callApi,
  cartLink,
  checkoutField,
  completeCheckout,
  expectPlaced,
  fillCart,
  fillCheckout,
  heading,
  hydrated,
  placeOrder,
  RICE,
  signalReturns,
  TYPED_CHECKOUT,
  total,
  visit,
} from "../../support/shopping.ts";

const ORDER_CALL = /^POST \/api\/orders$/;

test.beforeEach(({ allowConsoleError }) => allowConsoleError(CONNECTION_ERRORS));

/** Gives a function that says how many orders the merchant has had since. */
async function countOrders(store: RunningStore): Promise<() => Promise<number>> {
  const count = async () =>
    ((await asMerchant(store, "GET", "/orders?per_page=1")) as { data: { total: number } }).data.total;
  const before = await count();
  return async () => (await count()) - before;
}

async function openFilledCheckout(page: Page, lines: Record<string, number> = { [RICE]: 1 }) {
  await fillCart(page, lines);
  await visit(page, "/checkout");
  await fillCheckout(page);
}

async function placeWithConnectionCut(page: Page, connection: Connection) {
  connection.cut();
  await placeOrder(page);
  await expect(heading(page)).toHaveText("Pedido sin enviar");
}

async function reconnect(page: Page, connection: Connection) {
  connection.restore();
  await signalReturns(page);
}

async function withdraw(page: Page) {
  await pressByPart(page, "Retirar el pedido");
  await pressByPart(page, "Sí, retirarlo");
}

async function expectPlacedOnceConfirmed(page: Page, amount: string, newOrders: () => Promise<number>) {
  expect(await newOrders()).toBe(0);
  await pressByPart(page, `Confirmar por ${amount}`);
  await expectPlaced(page);
  expect(await newOrders()).toBe(1);
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a purchase goes on through a stop at each step, and ends in one order", async ({
    page,
    context,
    store,
    connection,
  }) => {
    const newOrders = await countOrders(store);
    await visit(page, "/shop");
    await pressByPart(page, "Añadir Arroz blanco");
    await expectSaved(page, "/shop", "/checkout");

    await test.step("adding, the cart and opening the checkout", async () => {
      await store.kill();
      await pressByPart(page, "Añadir Muslos");
      for (let presses = 0; presses < 3; presses++) await pressByPart(page, "Uno más de Muslos");
      await page.reload();
      await hydrated(page);
      await cartLink(page).click();
      // By the saved rules: 3.00 off from 40.00.
      await expect(total(page)).toHaveText("$46.49 USD");
      await page.getByRole("link", { name: "Continuar con el pedido" }).click();
      await expect(checkoutField(page, "name")).toBeVisible();
      await expect(total(page)).toHaveText("$46.49 USD");
      // The frame reads the cart before the waiting change gets there, and is shown after all else.
      const frameRead = page.waitForResponse("/api/frame", { timeout: 0 });
      await context.route("/api/cart-items", (route) => frameRead.then(() => route.continue()));
      const cartRead = page.waitForEvent("requestfinished", {
        predicate: (call) => call.method() === "GET" && call.url().endsWith("/api/cart-items"),
        timeout: 0,
      });
      await context.route("/api/checkout/start", (route) => cartRead.then(() => route.continue()));
      await store.start();
      await signalReturns(page);
      await expect(savedMark(page)).toBeHidden();
      await expect(cartLink(page)).toContainText("5 artículos");
      expect((await (await page.request.get("/api/cart-items")).json()).data).toHaveLength(2);
      await context.unrouteAll({ behavior: "wait" });
    });

    await test.step("filling it in and placing it", async () => {
      await store.kill();
      await fillCheckout(page, { beneficiary_ci: "6204151233" });
      await page.reload();
      await hydrated(page);
      await placeOrder(page);
      await expect(checkoutField(page, "beneficiary_ci")).toHaveAccessibleDescription(/tiene 11 dígitos/);
      await checkoutField(page, "beneficiary_ci").fill("62041512334");
      await placeOrder(page);
      await expect(heading(page)).toHaveText("Pedido sin enviar");
      await expect(total(page)).toHaveText("$49.49 USD");
      await expectAccessible(page);
      await page.close();
    });

    const tab = await context.newPage();
    await test.step("after the order is stored, before its reply", async () => {
      await visit(tab, "/shop");
      await expect(tab.getByText("Tienes un pedido sin enviar")).toBeVisible();
      await pressByPart(tab, "Añadir Aceite");
      const lost = connection.dropReplyTo(ORDER_CALL, () => store.kill());
      await store.start();
      await signalReturns(tab);
      await lost;
      await tab.getByRole("link", { name: "Ver el pedido" }).click();
      await expect(heading(tab)).toHaveText("Pedido sin confirmar");
      await store.start();
      await reconnect(tab, connection);
    });

    await expectPlaced(tab);
    await expect(total(tab)).toHaveText("$49.49 USD");
    await expect(cartLink(tab)).toContainText("1 artículo");
    expect(await stored(tab)).not.toContain("Caridad");
    expect(await newOrders()).toBe(1);
  });
});

test("two tabs send one order, for its own lines, and lead to its payment", async ({
  page,
  context,
  store,
  connection,
}) => {
  const newOrders = await countOrders(store);
  await openFilledCheckout(page);
  await page.getByRole("radio", { name: /^Transferencia/ }).check();
  const other = await context.newPage();
  await visit(other, "/cart");
  connection.answer503();
  await placeOrder(page);
  await expect(heading(page)).toHaveText("Pedido sin enviar");
  await expect(other.getByText("Tienes un pedido sin enviar")).toBeVisible();
  await pressByPart(other, "Quitar Arroz");

  connection.restore();
  await Promise.all([signalReturns(page), signalReturns(other)]);
  await expect(page).toHaveURL(/\/order\/[\w-]+\?placed$/);
  await expect(page.getByRole("main")).toContainText("Arroz blanco");
  await expect(page.getByRole("button", { name: /^Copiar/ }).first()).toBeVisible();
  await expect(other.getByText("pedido sin enviar")).toBeHidden();
  expect(await newOrders()).toBe(1);
});

test("a changed price, a stock that ran short and a bad field are each asked about first", async ({
  page,
  store,
  connection,
}) => {
  const newOrders = await countOrders(store);
  const slug = `jarro${randomUUID().slice(0, 6)}`;
  const { id } = await publishProduct(store, slug, { price: 500, stock: 9 });
  await openFilledCheckout(page, { [slug]: 2 });
  await checkoutField(page, "phone").fill("+1 000 000 0000");
  await placeWithConnectionCut(page, connection);
  await reconnect(page, connection);
  await expect(page.getByRole("alert")).toContainText("Ese teléfono no es válido");
  await pressByPart(page, "Cambiar el pedido");
  await expect(checkoutField(page, "phone")).toHaveAccessibleDescription(/no es válido/);
  await expect(checkoutField(page, "address")).toHaveValue(TYPED_CHECKOUT.address ?? "");
  await checkoutField(page, "phone").fill("51234567");

  await placeWithConnectionCut(page, connection);
  await editProduct(store, id, { price: 600 });
  await setStock(store, id, 1);
  await reconnect(page, connection);
  await expect(page.getByRole("alert")).toContainText(`no están disponibles: ${slug}`);
  await expect(total(page)).toHaveText("$3.00 USD");
  await pressByPart(page, "Cambiar el pedido");
  await pressByPart(page, "Seguir con lo que hay");
  await expect(total(page)).toHaveText("$9.00 USD");

  await placeWithConnectionCut(page, connection);
  await editProduct(store, id, { price: 700 });
  // The refusal has the page refresh its figures. Losing that call must not hide the question.
  await routeOnce(page, "/api/checkout/start", (route) => route.abort());
  const lost = page.waitForEvent("requestfailed", (request) => request.url().endsWith("/checkout/start"));
  await reconnect(page, connection);
  await lost;
  await expect(page.getByRole("alert")).toContainText(/ahora es \$10.00.*Habías confirmado \$9.00/s);
  await expect(page.getByText("antes costaba $6.00")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText(`${slug}: antes $6.00, ahora $7.00`);
  expect(await newOrders()).toBe(0);

  connection.cut();
  const confirm = page.getByRole("button", { name: "Confirmar por $10.00" });
  const top = () => confirm.evaluate((button) => button.getBoundingClientRect().top + scrollY);
  const before = await top();
  await confirm.click();
  await expect(confirm).toBeDisabled();
  expect(await top()).toBeGreaterThanOrEqual(before);
  await pressByPart(page, "Retirar el pedido");
  await pressByPart(page, "No, dejarlo");
  await reconnect(page, connection);
  await expectPlaced(page);
  expect(await newOrders()).toBe(1);
});

test("withdrawing is at once for an order that never left, and tells the truth of one that did", async ({
  page,
  store,
  connection,
}) => {
  const newOrders = await countOrders(store);
  await openFilledCheckout(page);
  await placeWithConnectionCut(page, connection);
  await withdraw(page);
  await expect(page.getByText("Retiraste el pedido")).toBeVisible();

  connection.restore();
  // Every try fails: the page may make another before the press lands.
  await page.route("/api/orders", (route) => route.abort());
  await placeOrder(page);
  await expect(heading(page)).toHaveText("Pedido sin confirmar");
  await withdraw(page);
  await expect(page.getByText("Retiraste el pedido")).toBeVisible();
  await page.unroute("/api/orders");
  expect(await newOrders()).toBe(0);

  const lost = connection.dropReplyTo(ORDER_CALL);
  await placeOrder(page);
  await lost;
  await withdraw(page);
  await expect(page.getByText("Falta comprobar")).toBeVisible();
  await reconnect(page, connection);
  await expectPlaced(page);
  await expect(page.getByRole("alert")).toContainText("No se pudo retirar");
  expect(connection.calls.filter((call) => ORDER_CALL.test(call))).toHaveLength(1);
  expect(await newOrders()).toBe(1);
});

test("an order waits when the connection hangs, and asks before it goes after two days", async ({
  page,
  store,
  connection,
}) => {
  const newOrders = await countOrders(store);
  await page.clock.install();
  await openFilledCheckout(page);
  connection.hang();
  const asked = page.waitForRequest(/\/api\/checkout\/placed/);
  await placeOrder(page);
  await asked;
  await page.clock.fastForward(49 * HOUR);
  await expect(heading(page)).toHaveText("Pedido sin enviar");
  connection.restore();
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("¿Todavía lo quieres?");
  await expectPlacedOnceConfirmed(page, "$4.89", newOrders);
});

test("an order outlasts its session for its owner alone, and a logout warns and erases it", async ({
  page,
  context,
  store,
  connection,
}) => {
  const newOrders = await countOrders(store);
  const account = await signIn(page);
  await fillCart(page, { [RICE]: 1 });
  await visit(page, "/checkout");
  await completeCheckout(page, {
    last_name: "Pérez",
    phone: "52345678",
    buyer_address: "Obispo 12",
    address: "Calle 42 #1903",
  });
  await placeWithConnectionCut(page, connection);

  await context.clearCookies({ name: "session" });
  await reconnect(page, connection);
  await expect(page.getByText("La sesión cambió")).toBeVisible();
  await visit(page, "/checkout");
  await expect(page.getByText("de una sesión que terminó")).toBeVisible();
  await expect(page.getByText("Calle 42")).toHaveCount(0);

  await callApi(page, "POST", "/api/login", account);
  await visit(page, "/checkout");
  await expect(page.getByRole("button", { name: "Confirmar por $4.89" })).toBeVisible();
  await page.locator("summary", { hasText: "Mi cuenta" }).click();
  const warning = page.waitForEvent("dialog").then((dialog) => dialog.accept().then(() => dialog.message()));
  await pressByPart(page, "Cerrar sesión");
  expect(await warning).toContain("pedido sin enviar");
  await expect(page.getByText("Cerraste la sesión")).toBeVisible();
  expect(await stored(page)).not.toMatch(/Calle 42|Pérez/);
  expect(await newOrders()).toBe(0);
});

test("a draft and a cart change outlast their tab, and the draft ends after three days", async ({
  page,
  context,
  connection,
}) => {
  await openFilledCheckout(page);
  await page.getByRole("link", { name: "Editar" }).click();
  await expect(heading(page)).toHaveText("Tu carrito");
  const other = await context.newPage();
  await other.clock.install();
  await visit(other, "/cart");
  connection.cut();
  await pressByPart(page, "Uno más de Arroz");
  await expect(cartLink(other)).toContainText("2 artículos");
  await page.close();
  connection.restore();
  await other.clock.fastForward(10_000);
  await expect.poll(() => stored(other)).toContain('pending\\":[]');

  await visit(other, "/checkout");
  await expect(total(other)).toHaveText("$6.78 USD");
  await expect(checkoutField(other, "beneficiary_name")).toHaveValue("Caridad");
  await visit(other, "/cart");
  await other.clock.fastForward(73 * HOUR);
  await visit(other, "/cart");
  expect(await stored(other)).not.toContain("Caridad");
});
