import type { Page } from "@playwright/test";
import { DAY } from "#domain/time/durations.ts";
import { signIn } from "../../support/accounts.ts";
import { type Connection, test } from "../../support/connection.ts";
import { pressByPart } from "../../support/controls.ts";
import {
  closeDay,
  dayName,
  deliverTo,
  promise,
  scheduleIn,
  typeCheckout,
} from "../../support/delivery-days.ts";
import { expect } from "../../support/fixtures.ts";
import { asMerchant } from "../../support/merchant.ts";
import { CONNECTION_ERRORS, expectSaved, savedMark } from "../../support/saved.ts";
import {
  callApi,
  checkoutField,
  expectFields,
  expectPlaced,
  fillCart,
  heading,
  orderCart,
  placeOrder,
  RICE,
  signalReturns,
  total,
  visit,
} from "../../support/shopping.ts";

test.beforeEach(({ allowConsoleError }) => allowConsoleError(CONNECTION_ERRORS));

async function shopFor(page: Page, municipality: string): Promise<void> {
  await fillCart(page, { [RICE]: 1 });
  await callApi(page, "PUT", "/api/destination", { place: `Granma|${municipality}` });
}

async function leaveWaiting(page: Page, connection: Connection): Promise<void> {
  await typeCheckout(page);
  connection.cut();
  await placeOrder(page);
  await expect(heading(page)).toHaveText("Pedido sin enviar");
}

async function expectPlacedFor(page: Page, day: string | undefined): Promise<void> {
  await expectPlaced(page);
  await expect(page.getByRole("main")).toContainText(`Para el ${dayName(day)}`);
}

/** Changes the waiting order as time, or an earlier release, would have left it. */
async function ageOrder(page: Page, milliseconds: number, dropped = ""): Promise<void> {
  await page.evaluate(
    ([age, field]) => {
      const { order } = JSON.parse(localStorage.outbox);
      delete order.form[field];
      localStorage.outbox = JSON.stringify({ order: { ...order, confirmedAt: order.confirmedAt - age } });
    },
    [milliseconds, dropped] as const,
  );
}

test("an order whose day closed while it waited asks, and asks again if the next closes too", async ({
  page,
  store,
  connection,
}) => {
  const days = await scheduleIn(store, ["3304", "Bayamo"]);
  await shopFor(page, "Bayamo");
  await visit(page, "/checkout");
  await leaveWaiting(page, connection);
  await closeDay(store, days[0], "3304");
  connection.restore();
  await signalReturns(page);
  await expect(page.getByRole("alert")).toContainText(`El ${dayName(days[0])}, está cerrado.`);
  await closeDay(store, days[1], "3304");
  await pressByPart(page, `Confirmar para el ${dayName(days[1])}`);
  await pressByPart(page, `Confirmar para el ${dayName(days[2])}`);
  await expectPlacedFor(page, days[2]);
});

test("an order that is changed after its day closed asks only whether the next day suits", async ({
  page,
  store,
  connection,
}) => {
  const days = await scheduleIn(store, ["3308", "Media Luna"]);
  await shopFor(page, "Media Luna");
  await visit(page, "/checkout");
  await leaveWaiting(page, connection);
  await closeDay(store, days[0], "3308");
  connection.restore();
  await signalReturns(page);
  await expect(page.getByRole("alert")).toContainText("está cerrado");
  await pressByPart(page, "Cambiar el pedido");
  await expect(page.getByText("Confírmalo de nuevo si te sirve ese día.")).toBeVisible();
  await expectFields(page, { delivery_day: days[1] ?? "" });
});

test("after a long wait, one tap answers both whether it is wanted and for which day", async ({
  page,
  store,
  connection,
}) => {
  const days = await scheduleIn(store, ["3305", "Yara"]);
  await shopFor(page, "Yara");
  await visit(page, "/checkout");
  await leaveWaiting(page, connection);
  await ageOrder(page, 2 * DAY);
  await closeDay(store, days[0], "3305");
  connection.restore();
  await page.reload();
  await expect(page.getByRole("alert")).toContainText(`El ${dayName(days[0])}, ya no está disponible.`);
  await pressByPart(page, `Confirmar para el ${dayName(days[1])}`);
  await expectPlacedFor(page, days[1]);
});

test("a waiting order that names no day is not given one unasked", async ({ page, store, connection }) => {
  const days = await scheduleIn(store, ["3306", "Manzanillo"]);
  await shopFor(page, "Manzanillo");
  await visit(page, "/checkout");
  await leaveWaiting(page, connection);
  await ageOrder(page, 0, "delivery_day");
  connection.restore();
  await page.reload();
  await pressByPart(page, `Confirmar para el ${dayName(days[0])}`);
  await expectPlacedFor(page, days[0]);
});

test("the chosen place fills the checkout and follows it, but moves no address", async ({ page }) => {
  await fillCart(page, { [RICE]: 1 });
  await visit(page, "/cart");
  const toCheckout = () => page.getByRole("link", { name: "Continuar con el pedido" }).click();
  const toCart = () => page.getByRole("link", { name: "Editar" }).click();
  await deliverTo(page, "Gibara");
  await toCheckout();
  await expectFields(page, { province: "Holguín", municipality: "Gibara" });
  await expect(page.getByRole("alert")).toContainText("para el pedido mínimo");
  await expect(page.getByRole("button", { name: "Confirmar el pedido" })).toHaveCount(0);
  await checkoutField(page, "municipality").selectOption("Banes");
  await toCart();
  await expect(promise(page)).toContainText(/Entregar en: Banes.*Próxima entrega/);

  await deliverTo(page, "Playa");
  await toCheckout();
  await expectFields(page, { province: "La Habana", municipality: "Playa" });
  await checkoutField(page, "address").fill("Calle 42");
  await toCart();
  await deliverTo(page, "Cerro");
  await toCheckout();
  await expectFields(page, { municipality: "Playa", address: "Calle 42" });
  await expect(page.getByText("Antes elegiste «Entregar en: Cerro».")).toBeVisible();
});

test("the order and the history give the day, until nobody is home on it", async ({ page, store }) => {
  await signIn(page);
  await fillCart(page, { [RICE]: 1 });
  const { order_url, payform, delivery_day } = await orderCart(page);
  const { id } = payform.transaction;
  const main = page.getByRole("main");
  for (const path of [order_url, "/orders"]) {
    await visit(page, path);
    await expect(main).toContainText(`Para el ${dayName(delivery_day)}`);
  }

  for (const state of ["confirmed", "preparing", "out_for_delivery"])
    await asMerchant(store, "POST", `/orders/${id}/state`, { state });
  const now = new Date().toISOString();
  const report = { kind: "missed", happened_at: now, sent_at: now };
  await asMerchant(store, "POST", `/deliveries/${id}/reports`, report, { "Idempotency-Key": `missed-${id}` });
  for (const path of [order_url, "/orders"]) {
    await visit(page, path);
    await expect(main).toContainText("No había nadie en casa. La tienda te dará otro día.");
    await expect(main).not.toContainText("Para el ");
  }
});

for (const savesData of [false, true]) {
  test(`Back shows no other place's promise${savesData ? " in data saver" : ""}`, async ({
    page,
    baseURL,
  }) => {
    if (savesData) await page.context().addCookies([{ name: "data-saver", value: "on", url: baseURL }]);
    await callApi(page, "PUT", "/api/destination", { place: "La Habana|Playa" });
    await page.goto(`/products/${RICE}`);
    await callApi(page, "PUT", "/api/destination", { place: "Holguín|Gibara" });
    await page.goto("/faq");
    await page.goBack();
    await expect(promise(page)).toContainText(/Entregar en: Gibara.*pedido mínimo/);
  });
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("saved pages follow the cart to free delivery, and offer no day that has passed", async ({
    page,
    store,
    connection,
  }) => {
    const { data: rice } = await (await page.request.get(`/api/products-for-store/${RICE}`)).json();
    const days = await scheduleIn(store, ["3307", "Campechuela"], { free_from: 2 * rice.computed_price });
    await shopFor(page, "Campechuela");
    await callApi(page, "POST", "/api/currencies/change-currency", { currency_short_name: "CUP" });
    await visit(page, `/products/${RICE}`);
    await expectSaved(page, `/products/${RICE}`, "/checkout");
    await expect(promise(page)).toContainText("para el envío gratis");
    connection.cut();

    await page.clock.setSystemTime(Date.now() + 2 * DAY);
    await page.reload();
    await expect(savedMark(page)).toBeVisible();
    await expect(promise(page)).toContainText(`Próxima entrega: ${dayName(days[2])}`);
    await pressByPart(page, "Añadir al carrito");
    await expect(promise(page)).toContainText("Envío: Gratis");

    await page.clock.setSystemTime(Date.now() + 10 * DAY);
    await page.reload();
    await expect(promise(page)).toContainText("Envío: Gratis");
    await expect(promise(page)).not.toContainText("Próxima");
    await visit(page, "/checkout");
    await expect(page.getByText("tu pedido irá el primero que haya")).toBeVisible();
    await leaveWaiting(page, connection);
    const agreed = await total(page).innerText();
    connection.restore();
    await signalReturns(page);
    await expectPlacedFor(page, days[0]);
    await expect(total(page)).toHaveText(agreed);
  });

  test("a user's place leaves with them, also from the saved pages", async ({ page, connection }) => {
    await signIn(page);
    await shopFor(page, "Niquero");
    await visit(page, `/products/${RICE}`);
    await expectSaved(page, `/products/${RICE}`, "/checkout");
    connection.cut();
    await page.context().clearCookies({ name: /^(session|signed-in)$/ });
    await visit(page, `/products/${RICE}`);
    await expect(promise(page)).toHaveText("¿Dónde lo entregamos?");
  });
});
