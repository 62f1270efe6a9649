import type { Locator, Page } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { signIn } from "./support/accounts.ts";
import { expect, test, warningsOf } from "./support/fixtures.ts";
import { cartLink, fillCart, orderCart, RICE, visit } from "./support/shopping.ts";

async function buy(page: Page, lines: Record<string, number>) {
  await fillCart(page, lines);
  const placed = await orderCart(page);
  return { ...placed.payform.transaction, url: placed.order_url };
}

const references = (page: Page) => page.getByRole("rowheader");
const orderAgain = (within: Page | Locator) => within.getByRole("button", { name: "Pedir de nuevo" }).click();

for (const scripts of [true, false]) {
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
      await store.importCsv(
        `sku,name,price,stock\nTAZA-${scripts},Taza ${scripts},2.00,3\nJARRA-${scripts},Jarra ${scripts},5.00,1`,
      );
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
  });
}

test("when the line drops, the history stays, and details and ordering again can be retried", async ({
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

  await context.route("**/reorder", (route) => route.abort(), { times: 1 });
  await orderAgain(page.getByRole("dialog"));
  await expect(page.getByRole("alert")).toContainText("Error de conexión");
  await orderAgain(page);
  await expect(cartLink(page)).toHaveAccessibleName(/\$1\.89/);
});
