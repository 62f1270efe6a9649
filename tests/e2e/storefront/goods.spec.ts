import type { AdminOrder } from "#contract/admin/orders.ts";
import { expectAccessible } from "../../support/accessibility.ts";
import { follow, press, pressByPart } from "../../support/controls.ts";
import { SCRIPT_MODES } from "../../support/depth.ts";
import { expect, test } from "../../support/fixtures.ts";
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
import { asMerchant, orderIdOf } from "../../support/merchant.ts";
import {
  cartLink,
  checkoutField,
  completeCheckout,
  expectPlaced,
  fillCart,
  fillCheckout,
  heading,
  placeOrder,
  searchField,
  TYPED_CHECKOUT,
  total,
  visit,
} from "../../support/shopping.ts";

for (const scripts of SCRIPT_MODES) {
  test.describe(`with scripts ${scripts ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled: scripts });

    test("a guest buys a weight, a combo, a variant and a tier, and sees what the store changed", {
      tag: "@long",
    }, async ({ page, store, allowConsoleError }) => {
      allowConsoleError(/422/);
      const main = page.getByRole("main");

      await test.step("a weight", async () => {
        await visit(page, `/products/${PORK}`, { scripts });
        await expect(main).toContainText("$2.40 USD / lb");
        await addTyped(page, "0,7");
        await expect(page.getByText("«Carne de puerco» se vende en múltiplos de 0.5 lb")).toBeVisible();
        await expect(page.getByRole("textbox", { name: "Cantidad" })).toHaveValue("0,7");
        await addTyped(page, "1,5");
        await expect(page.getByText("Tienes 1.5 lb en tu carrito.")).toBeVisible();
        await expect(cartLink(page)).toContainText("1 artículo, $3.60 USD");
        await expectAccessible(page, { scripts });
      });

      await test.step("a combo, and its part at a tier", async () => {
        await visit(page, `/products/${CASE}`, { scripts });
        await expect(main).toContainText("Ahorras $1.20 frente a comprarlo por separado");
        await addTyped(page, "1");
        await expect(cartLink(page)).toContainText("$15.60 USD");
        await expectAccessible(page, { scripts });
        await follow(page, "24 × Cerveza clara, lata 355 ml");
        await expect(page).toHaveURL(`/products/${CAN}`);
        await expect(main).toContainText("Desde 10: $0.55 c/u");
        await addTyped(page, "9");
        await expect(cartLink(page)).toContainText("$21.45 USD");
        await page.getByRole("textbox", { name: "Cantidad" }).fill("1");
        await expect(page.locator("#buy")).toContainText("Subtotal $0.55 USD");
      });

      await test.step("a variant", async () => {
        await visit(page, "/shop?search=jabon+de+tocador+rosa", { scripts });
        const card = cardOf(page, "100 g").filter({ hasText: /Limón|Ver 3 opciones/ });
        await expectAccessible(page, { scripts });
        if (scripts) {
          await card.getByRole("combobox").selectOption({ label: "Lavanda (Agotado)" });
          await expect(card.getByRole("button", { name: "Añadir" })).toHaveCount(0);
          await card.getByRole("combobox").selectOption({ label: "Limón" });
          await expect(card).toContainText("$9.50 / kg");
          await press(card, "Añadir Jabón de tocador limón 100 g al carrito");
          await page.evaluate(() => scrollTo(0, 0));
          await searchField(page).fill("tocador rosa");
          await searchField(page).press("Enter");
          await expect(card.getByRole("heading")).toHaveText("Jabón de tocador rosa 100 g");
        } else {
          await follow(card, "Ver 3 opciones");
          await expect(page.getByRole("link", { name: "Lavanda Agotado" })).toBeVisible();
          await follow(page, "Limón");
          await expect(heading(page)).toHaveText("Jabón de tocador limón 100 g");
          await expectAccessible(page, { scripts });
          await addTyped(page, "1");
        }
        await expect(cartLink(page)).toContainText("$22.40 USD");
      });

      await cartLink(page).click();
      await pressByPart(page, "Uno más de Cerveza clara, lata");
      await expect(cartRow(page, "lata 355 ml")).toContainText(/ml\$0\.55Desde 10.*\$5\.50/);
      await press(page, "0.5 lb más de Carne de puerco");
      await expect(cartRow(page, "puerco")).toContainText("2 lb$4.80 estimado");
      await expectEstimate(page, "$23.25 USD");
      await expectAccessible(page, { scripts });

      await follow(page, "Continuar con el pedido");
      await expect(checkoutField(page, "if_missing")).toHaveValue("call");
      await chooseIfMissing(page, "Pongan algo parecido");
      if (scripts) {
        await fillCheckout(page);
        await visit(page, "/checkout");
      } else {
        await completeCheckout(page, TYPED_CHECKOUT);
        await press(page, "Ver el total con envío");
      }
      await expect(main).toContainText("peso real, hasta un 10% más");
      await expectEstimate(page, "$26.25 USD");
      await placeOrder(page);
      const id = await orderIdOf(store, await expectPlaced(page));
      await expect(main).toContainText("Total: $26.25 USD estimado");

      if (scripts) await follow(page, "Ver mi pedido");
      await expectEstimate(page, "$26.25 USD");
      await expect(main).toContainText("Si falta algoPongan algo parecido");
      await expect(main).toContainText("Trae: 24 × Cerveza clara, lata 355 ml");

      const { data: order } = (await asMerchant(store, "GET", `/orders/${id}`)) as { data: AdminOrder };
      const changes = [{ kind: "quantity", line_id: order.products[0]?.id, quantity: 2.1 }];
      await asMerchant(store, "POST", `/orders/${id}/amendments`, { version: order.version, changes });
      await page.reload();
      await expect(total(page)).toHaveText("$26.49 USD");
      await expect(page.getByRole("status").filter({ hasText: "Cambios" })).toContainText("2.1 lb");
      await expect(main).not.toContainText("estimado");
      await expectAccessible(page, { scripts });

      await test.step("what is added to a paid order is taken off again", async () => {
        const { data: paid } = (await asMerchant(store, "POST", `/orders/${id}/payments`, {
          amount: 2649,
          method: "cash",
        })) as { data: AdminOrder };
        await asMerchant(store, "POST", `/orders/${id}/amendments`, {
          version: paid.version,
          changes: [{ ...changes[0], quantity: 2.2 }],
        });
        await visit(page, page.url(), { scripts });
        await expect(main).toContainText("$26.73 USDLa tienda no te cobra−$0.24 USD");
      });

      await test.step("a combo that is refused for its part's maximum is named", async () => {
        await fillCart(page, { "leche-en-polvo-1-kg": 4 });
        await visit(page, "/products/combo-de-desayuno", { scripts });
        await addTyped(page, "1");
        const cause = "Leche en polvo 1 kg: máximo 4 por pedido, contando lo que va en combos.";
        const text = scripts ? `No se añadió «Combo de desayuno». ${cause}` : cause;
        await expect(page.getByText(text, { exact: true })).toBeVisible();
      });
    });
  });
}
