import type { Locator, Page } from "@playwright/test";
import { expectAccessible } from "../../support/accessibility.ts";
import { signIn } from "../../support/accounts.ts";
import { SCRIPT_MODES } from "../../support/depth.ts";
import { expect, test, warningsOf } from "../../support/fixtures.ts";
import { publishProduct } from "../../support/products.ts";
import { routeOnce } from "../../support/route-once.ts";
import {
  callApi,
  cartLink,
  checkoutField,
  expectFields,
  expectPlaced,
  fillCart,
  fillCheckout,
  orderCart,
  placeOrder,
  RICE,
  TYPED_CHECKOUT,
  visit,
} from "../../support/shopping.ts";

async function buy(page: Page, lines: Record<string, number>) {
  await fillCart(page, lines);
  const placed = await orderCart(page);
  return { ...placed.payform.transaction, url: placed.order_url };
}

const references = (page: Page) => page.getByRole("rowheader");
const orderAgain = (within: Page | Locator) => within.getByRole("button", { name: "Pedir de nuevo" }).click();

for (const scripts of SCRIPT_MODES) {
  test.describe(`with scripts ${scripts ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled: scripts });
    const open = (page: Page, path: string) => visit(page, path, { scripts });

    test("the history pages in its address, shows an order's details and orders it again", async ({
      page,
    }) => {
      await page.goto("/orders");
      await expect(page).toHaveURL(/\/login/);
      await signIn(page);
      await open(page, "/orders");
      await expect(page.getByText("Aún no tienes pedidos")).toBeVisible();

      const [older, newer] = [await buy(page, { [RICE]: 2 }), await buy(page, { [RICE]: 1 })];
      await open(page, "/orders?page=9&per_page=x");
      await page.getByRole("link", { name: "Ir a la primera página" }).click();
      await expect(references(page)).toHaveText([newer.reference]);
      await expect(page.getByRole("row").last()).toContainText(/Efectivo al recibir.*\$4\.89\sUSD/);
      await expect(page.getByText("Pendiente", { exact: true })).toHaveAttribute("data-colour", "yellow");
      await page.getByRole("link", { name: "Siguiente" }).click();
      await expect(page).toHaveURL("/orders?page=2");
      await expect(page.getByRole("link", { name: older.reference })).toHaveAttribute(
        "href",
        `/order/my-${older.id}`,
      );
      await page.getByRole("navigation", { name: "Por página" }).getByRole("link", { name: "10" }).click();
      await expect(page).toHaveURL("/orders?per_page=10");
      await expect(references(page)).toHaveText([newer.reference, older.reference]);

      const row = page.getByRole("row", { name: older.reference });
      await row.getByRole("link", { name: "Ver detalles" }).click();
      const dialog = page.getByRole("dialog", { name: `Pedido ${older.reference}` });
      await expect(dialog).toContainText(/2 × Arroz blanco.*\$3\.78/);
      await expect(dialog).toContainText("Playa, La Habana");
      await expectAccessible(page, { scripts });
      await dialog.getByRole("link", { name: "Cerrar" }).click();
      await expect(page).toHaveURL("/orders?per_page=10");

      await orderAgain(row);
      await expect(page).toHaveURL(/\/cart/);
      await expect(page.getByText("Tu pedido está de nuevo en el carrito")).toBeVisible();
      await expect(cartLink(page)).toHaveAccessibleName(/\$3\.78/);
    });

    test("a guest orders again from the private link, and is told what is missing", async ({
      page,
      store,
    }) => {
      await publishProduct(store, `Taza ${scripts}`, { price: 200, stock: 3 });
      await publishProduct(store, `Jarra ${scripts}`, { price: 500, stock: 1 });
      const order = await buy(page, { [`taza-${scripts}`]: 2, [`jarra-${scripts}`]: 1 });
      await open(page, order.url);
      await orderAgain(page);
      await expect(page.getByRole("main").getByRole("listitem")).toHaveText([
        `Taza ${scripts}: solo hay 1 de 2.`,
        `Se agotó: Jarra ${scripts}.`,
      ]);
      await expect(cartLink(page)).toHaveAccessibleName(/\$2\.00/);
      if (scripts) await expectAccessible(page);
    });

    test("a guest's order brings its recipient, over an older draft and without the ID number", async ({
      page,
    }) => {
      const order = await buy(page, { [RICE]: 1 });
      await fillCart(page, { [RICE]: 1 });
      await open(page, "/checkout");
      await fillCheckout(page, {
        beneficiary_name: "Ramón",
        beneficiary_ci: "70010112345",
        address: "Casa del tío",
      });
      if (!scripts) await page.getByRole("button", { name: "Ver el total con envío" }).click();
      await open(page, order.url);
      await orderAgain(page);
      await page.getByRole("link", { name: "Continuar con el pedido" }).click();
      const mothers = { name: "Yanet", address: TYPED_CHECKOUT.address ?? "" };
      await expectFields(page, mothers);
      await expect(page.getByTestId("destination")).toHaveText(/Caridad Díaz Soto.*Playa/);
      expect(await page.content()).not.toMatch(/620415|caridad@/);
      if (scripts) await expectAccessible(page);

      await page.getByRole("button", { name: "Otra persona" }).click();
      await checkoutField(page, "beneficiary_name").fill("Zoila");
      if (scripts) await open(page, "/checkout");
      await expectFields(page, { beneficiary_name: "Zoila", address: "" });
      await page.getByRole("button", { name: /^Caridad/ }).click();
      await expectFields(page, mothers);
      await placeOrder(page);
      await expectPlaced(page);
      if (scripts) await page.getByRole("link", { name: "Ver mi pedido" }).click();
      await expect(page.getByRole("main")).toContainText("Caridad Díaz Soto");
    });
  });
}

test("a user's order brings its beneficiary and not the last one, over an older draft", async ({ page }) => {
  const { email } = await signIn(page);
  const orderFor = async (name: string, identifier: string) => {
    const person = { name, identifier, last_name: "Soto", phone_number: "51234567", email };
    const { data } = (await callApi(page, "POST", "/api/beneficiaries", person)) as { data: { id: number } };
    await fillCart(page, { [RICE]: 1 });
    return orderCart(page, { beneficiary_id: data.id, address: `Casa de ${name}` });
  };
  const mothers = await orderFor("Caridad", "62041512334");
  await orderFor("Ramón", "70010112345");
  await fillCart(page, { [RICE]: 1 });
  await visit(page, "/checkout");
  await checkoutField(page, "address").fill("Casa de Ramón, altos");
  await visit(page, mothers.order_url);
  await orderAgain(page);
  await page.getByRole("link", { name: "Continuar con el pedido" }).click();
  await expect(page.getByRole("button", { pressed: true })).toContainText("Caridad Soto");
  await expectFields(page, { address: "Casa de Caridad" });
  await expect(page.getByTestId("destination")).toHaveText(/Caridad Soto.*Playa/);
});

test("when the connection drops, the history stays, and details and ordering again can be retried", async ({
  page,
  context,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED/);
  const warnings = warningsOf(page);
  await signIn(page);
  const order = await buy(page, { [RICE]: 1 });
  await visit(page, "/orders");
  await context.route("/api/**", (route) => route.abort());
  await page.getByRole("link", { name: "Ver detalles" }).click();
  await expect(page.getByRole("alert")).toContainText("No se pudieron cargar los detalles");
  await expect(page.getByRole("table", { includeHidden: true })).toContainText(order.reference);
  expect(warnings.join()).toContain("Failed to fetch an order's details");
  await context.unrouteAll();
  await page.getByRole("link", { name: "Reintentar" }).click();
  await expect(page.getByRole("dialog")).toContainText("Arroz blanco");

  await routeOnce(context, "**/reorder", (route) => route.abort());
  await orderAgain(page.getByRole("dialog"));
  await expect(page.getByRole("alert")).toContainText("Error de conexión");
  await orderAgain(page);
  await expect(cartLink(page)).toHaveAccessibleName(/\$1\.89/);
});
