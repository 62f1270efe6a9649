import type { Page } from "@playwright/test";
import { expectAccessible } from "../../support/accessibility.ts";
import { follow, press } from "../../support/controls.ts";
import { SCRIPT_MODES } from "../../support/depth.ts";
import { expect, test } from "../../support/fixtures.ts";
import { asMerchant, deliverOrder, orderIdOf } from "../../support/merchant.ts";
import { routeOnce } from "../../support/route-once.ts";
import { RunningStore } from "../../support/running-store.ts";
import {
  cartLink,
  expectPlaced,
  fillCart,
  fillCheckout,
  hydrated,
  orderCart,
  placeOrder,
  total,
  visit,
} from "../../support/shopping.ts";

const payment = (page: Page) => page.getByRole("region", { name: "Pago", exact: true });
const openOrders = (page: Page) => page.getByRole("region", { name: "Tus pedidos en curso" });
const expectPaid = (page: Page) => expect(payment(page)).toContainText("Pago recibido");

/** Rice to Playa: 4.89 USD, or 2,326.10 CUP. */
async function orderWith(page: Page, form: string, shownTotal: string, { scripts } = { scripts: true }) {
  await fillCart(page, { "arroz-blanco-1-kg": 1 });
  await visit(page, "/checkout", { scripts });
  await fillCheckout(page);
  await page.getByRole("radio", { name: new RegExp(`^${form}`) }).check();
  if (!scripts) await press(page, "Ver el total con envío");
  await expect(total(page)).toHaveText(shownTotal);
  await placeOrder(page);
}

test("cash is recorded by the merchant, and the order's page follows it to the door", async ({
  page,
  store,
}) => {
  await orderWith(page, "Efectivo", "$4.89 USD");
  const id = await orderIdOf(store, await expectPlaced(page));
  await expect(page.getByText("Total: $4.89 USD")).toBeVisible();
  await follow(page, "Ver mi pedido");
  await expect(payment(page)).toContainText("Se paga al recibir");
  await expect(payment(page).locator("time")).toContainText("(hora de Cuba)");
  await deliverOrder(store, id);
  await page.goBack();
  await expect(payment(page)).toContainText("no tiene anotado el pago de $4.89 USD");
  await asMerchant(store, "POST", `/orders/${id}/payments`, { amount: 489, method: "cash" });
  await page.reload();
  await expectPaid(page);
  await expect(page.getByRole("region", { name: "Seguimiento" }).getByRole("listitem")).toContainText([
    "Pendiente",
    "Confirmado",
    "En preparación",
    "En camino",
    "Entregado",
  ]);
  await expect(page.getByRole("link", { name: "Cancelar el pedido" })).toBeHidden();

  await page.setViewportSize({ width: 1280, height: 800 });
  const edges = async (name: string) => {
    const box = await page.getByRole("heading", { name, exact: true }).boundingBox();
    return [box?.x, box?.width];
  };
  expect([await edges("Pago"), await edges("Seguimiento")]).toEqual([
    await edges("Detalles"),
    await edges("Productos"),
  ]);
});

test("a transfer shows where to pay, takes its number, and the page notices the confirmation", async ({
  page,
  context,
  store,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await orderWith(page, "Transferencia", "2,326.10 CUP");
  await expect(page).toHaveURL("/order-info");
  await page.reload();
  await expect(page.getByRole("img", { name: "Código QR" })).toBeVisible();
  await expect(page.getByText("Pendiente de pago")).toBeVisible();
  await press(page, "Copiar: Tarjeta");
  await expect(page.getByText("Copiado")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("9200000000000000");
  await press(page, "Copiar: Enlace de tu pedido");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^http.*\/order\/[\w-]{24}$/);
  await expectAccessible(page);

  await page.getByLabel("Número de transacción").fill("KW601XYZ");
  await press(page, "Avisar a la tienda");
  await expect(payment(page)).toContainText("está comprobando tu transferencia");
  const reference = (await page.getByRole("heading", { level: 1 }).innerText()).replace("Pedido ", "");
  const id = await orderIdOf(store, reference);
  await asMerchant(store, "POST", `/orders/${id}/payments`, { amount: 232_610, method: "transfer" });
  await expectPaid(page);

  await page.goto("/order-info");
  await expect(page).toHaveURL("/");
});

test("the payment instructions follow the order, and say when they could not be checked", {
  tag: "@long",
}, async ({ page, store, allowConsoleError }) => {
  allowConsoleError(/ERR_FAILED/);
  await orderWith(page, "Transferencia", "2,326.10 CUP");
  await expect(page.getByText(/^Reservado hasta: .*\(hora de Cuba\)$/)).toBeVisible();
  const id = await orderIdOf(store, await page.getByText(/^\w{4}-\w{4}$/).innerText());
  const pay = (amount: number) =>
    asMerchant(store, "POST", `/orders/${id}/payments`, { amount, method: "transfer" });
  await pay(100_000);
  await expect(page.getByText("1326.10")).toBeVisible();

  await page.route("/api/order-links/**", (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("No transfieras si ya pagaste");
  await pay(132_610);
  await page.unroute("/api/order-links/**");
  await expectPaid(page);
  await expect(page.getByRole("img", { name: "Código QR" })).toBeHidden();
});

test("Back to the instructions of an order that was cancelled asks for nothing", async ({ page }) => {
  await orderWith(page, "Transferencia", "2,326.10 CUP");
  await expect(page).toHaveURL("/order-info");
  await follow(page, "Seguir comprando");
  await openOrders(page)
    .getByRole("link", { name: /Falta pagar 2,326.10/ })
    .click();
  await follow(page, "Cancelar el pedido");
  await press(page, "Cancelar el pedido");
  await expect(payment(page)).toContainText("El pedido se canceló");
  await follow(page, "Seguir comprando");
  await expect(page).toHaveURL("/shop");
  await expect(openOrders(page)).toBeHidden();

  // The router's first entry, where the instructions replaced the checkout.
  await page.evaluate(() => history.go(-history.state.idx));
  await expect(payment(page)).toContainText("El pedido se canceló");
  await expect(page.getByRole("img", { name: "Código QR" })).toBeHidden();
});

test("Transfermóvil's dialog links to the app, and closes by itself when paid", { tag: "@long" }, async ({
  page,
}) => {
  await orderWith(page, "Transfermóvil", "2,326.10 CUP");
  const dialog = page.getByRole("dialog", { name: "Pagar con Transfermóvil" });
  await expect(dialog.getByRole("img", { name: "Código QR" })).toBeVisible();
  await expect(dialog.getByRole("link", { name: "Abrir Transfermóvil" })).toHaveAttribute(
    "href",
    /^transfermovil:\/\/.*2326\.1/,
  );
  await expectAccessible(page);

  // From another phone, and with its notice lost: the store's own poll must find it.
  const app = await dialog.getByRole("link", { name: "Simular el pago" }).getAttribute("href");
  await page.request.post(app ?? "", { form: { outcome: "pay", notify: "no" } });
  await expect(dialog).toBeHidden({ timeout: 60_000 });
  await expectPaid(page);
});

for (const [form, shownTotal] of Object.entries({
  EnZona: "2,326.10 CUP",
  TropiPay: "$4.89 USD",
  QvaPay: "$4.89 USD",
})) {
  test(`${form} takes the buyer to its page and back`, async ({ page }) => {
    await orderWith(page, form, shownTotal);
    await press(page, "Pagar");
    await expectPaid(page);
    await expect(cartLink(page)).toContainText("0 artículos");
  });
}

test("the buyer is told before leaving for a gateway, from an address that Back can return to", async ({
  page,
}) => {
  await routeOnce(page, "/simulators/**", (route) => route.fulfill({ status: 204 }));
  await orderWith(page, "QvaPay", "$4.89 USD");
  await expect(page.getByRole("alert")).toHaveText(
    "Tu pedido está reservado. Te llevamos a pagar con QvaPay.",
  );
  await expect(page).toHaveURL(/\/order\/[\w-]{24}$/);
});

for (const scripts of SCRIPT_MODES) {
  test.describe(`with scripts ${scripts ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled: scripts });

    test("a guest who comes back finds their unpaid order, until they hide it", async ({
      page,
      allowConsoleError,
    }) => {
      await fillCart(page, { "arroz-blanco-1-kg": 1 });
      const { order_url } = await orderCart(page, { payment: 2 });
      // A link that was cut short leads on to the whole one.
      allowConsoleError(/404/);
      for (const rest of ["/again", "/ratings", ""]) {
        expect((await page.goto(order_url.slice(0, -3) + rest))?.status()).toBe(404);
        await expect(page.getByText("No encontramos este pedido")).toBeVisible();
      }
      await expect(openOrders(page).getByRole("link")).toHaveAttribute("href", order_url);

      await visit(page, "/shop", { scripts });
      await openOrders(page).getByText("Ocultar", { exact: true }).click();
      await expectAccessible(page, { scripts });
      await press(page, "Sí, ocultarlo");
      await expect(openOrders(page)).toBeHidden();
      await expect(page).toHaveURL("/shop");
      await page.reload();
      await expect(openOrders(page)).toBeHidden();
    });

    test("after walking away and failing, the buyer pays another way, and may still cancel", async ({
      page,
    }) => {
      await orderWith(page, "TropiPay", "$4.89 USD", { scripts });
      if (!scripts) await follow(page, "Pagar con TropiPay");
      await follow(page, "Volver sin pagar");
      await expect(payment(page)).toContainText("Falta el pago");
      await follow(page, "Pagar con TropiPay");
      await press(page, "Simular un fallo");
      await expect(payment(page)).toContainText("El pago no se completó");
      if (scripts) await hydrated(page);
      await expectAccessible(page, { scripts });

      await page.getByRole("radio", { name: /QvaPay/ }).check();
      await press(page, "Continuar");
      await press(page, "Pagar");
      await expectPaid(page);
      if (scripts) await hydrated(page);
      await follow(page, "Cancelar el pedido");
      await press(page, "Cancelar el pedido");
      await expect(payment(page)).toContainText("La tienda te devolverá $4.89 USD");
    });
  });
}

test("an unpaid order of each form with a deadline expires across a restart, and frees its stock", {
  tag: "@drill",
}, async ({ browser }) => {
  const store = await RunningStore.create(process.env.E2E_TEMPLATE);
  await store.start();
  const page = await browser.newPage({ baseURL: store.url });
  const stock = async () =>
    (await (await page.request.get("/api/products-for-store/arroz-blanco-1-kg")).json()).data.stock;
  try {
    const before = await stock();
    for (const { id } of (await (await page.request.get("/api/payforms/active")).json()).data) {
      await fillCart(page, { "arroz-blanco-1-kg": 1 });
      await orderCart(page, { payment: id });
    }
    expect(await stock()).toBe(before - 6);

    await store.kill();
    await store.start({ hoursLater: 25 });
    // Only the cash order is left.
    await expect.poll(stock).toBe(before - 1);
  } finally {
    await page.close();
    await store.remove();
  }
});
