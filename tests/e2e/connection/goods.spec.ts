import type { Page } from "@playwright/test";
import { test } from "../../support/connection.ts";
import { follow, press, pressByPart } from "../../support/controls.ts";
import { expect } from "../../support/fixtures.ts";
import {
  addTyped,
  CAN,
  CASE,
  cardOf,
  cartRow,
  chooseIfMissing,
  expectEstimate,
  PORK,
} from "../../support/goods.ts";
import { CONNECTION_ERRORS, expectSaved } from "../../support/saved.ts";
import {
  cartLink,
  checkoutField,
  expectPlaced,
  fillCart,
  fillCheckout,
  heading,
  placeOrder,
  RICE,
  signalReturns,
  total,
  visit,
} from "../../support/shopping.ts";

const MILK = "Leche en polvo 1 kg";
const SOAPS = "/shop?search=tocador";

test.beforeEach(({ allowConsoleError }) => allowConsoleError(CONNECTION_ERRORS));

async function expectOrderOfEverything(page: Page): Promise<void> {
  await expectPlaced(page);
  await expectEstimate(page, "$25.05 USD");
  for (const text of [
    "1.5 lb Carne de puerco",
    "10 × Cerveza",
    "Trae: 24 ×",
    "1 × Jabón de tocador limón",
    "Déjenlo fuera",
  ])
    await expect(page.getByRole("main")).toContainText(text);
  await expect(cartLink(page)).toContainText("0 artículos");
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a weight, a combo, a variant and a tier are ordered with no connection, at the store's own total", async ({
    page,
    connection,
  }) => {
    await fillCart(page, { [PORK]: 0.5 });
    for (const path of [`/products/${PORK}`, `/products/${CAN}`, `/products/${CASE}`, SOAPS]) {
      await visit(page, path);
      await expectSaved(page, path, "/checkout");
    }
    connection.cut();

    await page.getByRole("combobox", { name: "Opciones de" }).selectOption({ label: "Limón" });
    await pressByPart(page, "Añadir Jabón de tocador limón");
    for (const [slug, quantity, sum] of [
      [PORK, "1", "$4.55"],
      [CAN, "10", "$10.05"],
      [CASE, "1", "$22.05"],
    ] as const) {
      await visit(page, `/products/${slug}`);
      await addTyped(page, quantity);
      await expect(cartLink(page)).toContainText(sum);
    }
    await visit(page, "/checkout");
    await fillCheckout(page);
    await chooseIfMissing(page, "Déjenlo fuera");
    await placeOrder(page);
    await expect(heading(page)).toHaveText("Pedido sin enviar");
    await visit(page, "/checkout");
    await expectEstimate(page, "$25.05 USD");
    await expect(page.getByText("Déjenlo fuera")).toBeVisible();

    connection.restore();
    await signalReturns(page);
    await expectOrderOfEverything(page);
  });
});

test("a draft and a waiting order that do not say what to do if something is missing still go", async ({
  page,
  connection,
}) => {
  await fillCart(page, { [RICE]: 1 });
  await visit(page, "/checkout");
  await fillCheckout(page);
  expect(await page.evaluate(() => localStorage["checkout-draft"])).not.toContain("if_missing");
  await visit(page, "/checkout");
  await expect(checkoutField(page, "if_missing")).toHaveValue("call");
  connection.cut();
  await placeOrder(page);
  await expect(heading(page)).toHaveText("Pedido sin enviar");
  await page.evaluate(() => {
    const outbox = JSON.parse(localStorage.outbox);
    delete outbox.order.form.if_missing;
    localStorage.outbox = JSON.stringify(outbox);
    dispatchEvent(new Event("storage"));
  });
  connection.restore();
  await signalReturns(page);
  await expectPlaced(page);
  await expect(total(page)).toHaveText("$4.89 USD");
  await expect(page.getByText("Si falta algo")).toBeHidden();
});

test.describe("in data saver", () => {
  test.beforeEach(({ context, connection }) =>
    context.addCookies([{ name: "data-saver", value: "on", url: connection.url }]),
  );

  test("a weight, a combo, a variant and a tier are ordered", async ({ page }) => {
    const buy = page.locator("#buy");
    await page.goto(`/products/${PORK}`);
    await press(buy, "0.5 lb más de Carne de puerco");
    await expect(buy).toContainText("Subtotal $2.40 USD estimado");
    await press(buy, "Añadir al carrito");
    await expect(buy).toContainText("Tienes 1 lb");

    await page.goto(`/products/${CAN}`);
    await buy.getByRole("textbox").fill("9");
    await pressByPart(buy, "Uno más");
    await expect(buy).toContainText("Subtotal $5.50 USD");
    await press(buy, "Añadir al carrito");
    await expect(buy).toContainText("Tienes 10");
    await buy.getByRole("textbox").fill("2");
    await expect(buy).toContainText("Subtotal $1.10 USD");

    await page.goto(SOAPS);
    await follow(page, "Ver 3 opciones");
    await follow(page, "Limón");
    await expect(heading(page)).toContainText("limón");
    await addTyped(page, "1");
    await expect(buy).toContainText("Tienes 1");
    await fillCart(page, { [CASE]: 1 });

    await page.goto("/cart");
    await page.getByRole("button", { name: "0.5 lb más" }).click({ clickCount: 2 });
    await expect(cartRow(page, "puerco")).toContainText("2 lb$4.80");
    await pressByPart(page, "0.5 lb menos");
    await expectEstimate(page, "$22.05 USD");

    await page.goto("/checkout");
    await chooseIfMissing(page, "Déjenlo fuera");
    await page.goto("/cart");
    await follow(page, "Continuar con el pedido");
    await fillCheckout(page);
    await press(page, "Ver el total con envío");
    await placeOrder(page);
    await expectOrderOfEverything(page);
  });

  test("quick taps stop at the maximum, and a family's card shows the variant that is in the cart", async ({
    page,
  }) => {
    await fillCart(page, { "leche-en-polvo-1-kg": 1, "jabon-de-tocador-limon-100-g": 2 });
    await page.goto("/shop?search=leche+en+polvo");
    const card = cardOf(page, MILK);
    await expect(card).toContainText("Máximo 4 por pedido");
    const more = card.getByRole("button", { name: "Uno más" });
    await more.click({ clickCount: 6 });
    await expect(cartLink(page)).toContainText("6 artículos");
    await expect(card.getByLabel("Cantidad")).toHaveText("4");
    await expect(more).toBeDisabled();

    // Other tests add newer products to this store, but not to the soap's category.
    const soap = await (
      await page.request.get("/api/products-for-store/jabon-de-tocador-limon-100-g")
    ).json();
    await page.goto(`/shop?category=${soap.data.category.id}&order=latest`);
    await expect(cardOf(page, "Ver 3 opciones")).toContainText("limón");
    await expect(cardOf(page, "Ver 3 opciones").getByLabel("Cantidad")).toHaveText("2");
  });
});
