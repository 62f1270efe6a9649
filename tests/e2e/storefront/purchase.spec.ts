import { expectAccessible } from "../../support/accessibility.ts";
import { IS_QUICK_RUN } from "../../support/depth.ts";
import { expect, test } from "../../support/fixtures.ts";
import {
  cartLink,
  completeCheckout,
  expectPlaced,
  placeOrder,
  searchField,
  TYPED_CHECKOUT,
  total,
  visit,
} from "../../support/shopping.ts";

for (const width of IS_QUICK_RUN ? [360] : [360, 1280]) {
  for (const scripts of [true, false]) {
    test.describe(`at ${width} px with scripts ${scripts ? "on" : "off"}`, () => {
      test.use({ viewport: { width, height: 800 }, javaScriptEnabled: scripts });

      test("a guest finds products, fills a cart and places an order", async ({ page }) => {
        await visit(page, "/", { scripts });
        await expect(page.getByText("Tienda de demostración")).toBeVisible();
        await expectAccessible(page, { scripts });

        await searchField(page).fill(" CAFE ");
        await searchField(page).press("Enter");
        await expect(page.getByRole("heading", { level: 1 })).toHaveText("Resultados para «CAFE»");
        await page.getByRole("button", { name: "Añadir Café molido 250 g al carrito" }).click();
        await page.getByRole("button", { name: "Uno más de Café molido 250 g" }).click();
        await expect(cartLink(page)).toContainText("$7.20 USD");
        await expectAccessible(page, { scripts });

        await page
          .getByRole("navigation", { name: "Categorías" })
          .getByRole("link", { name: "Carnes" })
          .click();
        await page.getByRole("link", { name: "Muslos de pollo 10 lb" }).click();
        await page.getByRole("textbox", { name: "Cantidad" }).fill("3");
        await expectAccessible(page, { scripts });
        await page.getByRole("button", { name: "Comprar ahora" }).click();

        // 2 × 3.60 + 3 × 11.90 is 42.90, which earns the 3.00 off orders of 40.00.
        await expect(page.getByText("3 USD de rebaja en tu compra")).toBeVisible();
        await expect(total(page)).toHaveText("$39.90 USD");
        await expectAccessible(page, { scripts });

        await page.getByRole("link", { name: "Continuar con el pedido" }).click();
        await completeCheckout(page, TYPED_CHECKOUT);
        if (!scripts) await page.getByRole("button", { name: "Ver el total con envío" }).click();
        await expect(total(page)).toHaveText("$42.90 USD");
        await expectAccessible(page, { scripts });
        await placeOrder(page);

        const reference = await expectPlaced(page);
        await expect(page).toHaveURL(scripts ? "/order-success" : /\/order\/[\w-]{24}/);
        await expect(cartLink(page)).toContainText("0 artículos");
        await expectAccessible(page, { scripts });

        if (scripts) await page.getByRole("link", { name: "Ver mi pedido" }).click();
        await expect(page).toHaveTitle(`Pedido ${reference} · Jabita`);
        await expect(total(page)).toHaveText("$42.90 USD");
        await expect(
          page.getByText("Calle 42 #1903 % 19 y 21, <altos> & fondo, Playa, La Habana"),
        ).toBeVisible();
        await expect(page.getByText("+53 5 1234567").first()).toBeVisible();
        if (scripts) await expectAccessible(page);
      });
    });
  }
}

test("a product imported from WooCommerce is bought, and its order outlives kill -9", {
  tag: "@drill",
}, async ({ page, store }) => {
  await store.importCsv(
    "ID,Tipo,SKU,Nombre,Publicado,¿En inventario?,Inventario,Precio normal,Categorías\n" +
      '71,simple,,"Llave de paso de ½ pulgada",1,1,4,"12,50",Plomería\n',
  );
  await visit(page, "/shop?search=llave+de+paso");
  await page.getByRole("link", { name: "Llave de paso de ½ pulgada" }).click();
  await page.getByRole("button", { name: "Comprar ahora" }).click();
  await page.getByRole("link", { name: "Continuar con el pedido" }).click();
  await completeCheckout(page, TYPED_CHECKOUT);
  await placeOrder(page);
  const reference = await expectPlaced(page);
  const link = await page.getByRole("link", { name: "Ver mi pedido" }).getAttribute("href");
  await page.goto("about:blank");

  await store.kill();
  await store.start();

  await visit(page, link ?? "");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Pedido ${reference}`);
  await expect(total(page)).toHaveText("$15.50 USD");
  await visit(page, "/products/llave-de-paso-de-1-2-pulgada");
  await expect(page.getByText("Quedan 3 unidades")).toBeVisible();
});
