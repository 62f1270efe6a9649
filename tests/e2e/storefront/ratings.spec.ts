import { expectAccessible } from "../../support/accessibility.ts";
import { SCRIPT_MODES } from "../../support/depth.ts";
import { expect, test } from "../../support/fixtures.ts";
import { deliverOrder } from "../../support/merchant.ts";
import { publishProduct } from "../../support/products.ts";
import { fillCart, orderCart, visit } from "../../support/shopping.ts";

const COMMENT = "<b>Rico</b> & fresco";

for (const scripts of SCRIPT_MODES) {
  test.describe(`with scripts ${scripts ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled: scripts });

    test("a guest rates a delivered order, changes their mind, and the product shows it", async ({
      page,
      store,
      allowConsoleError,
    }) => {
      allowConsoleError(/422/);
      const open = (path: string) => visit(page, path, { scripts });
      const name = scripts ? "Mamey" : "Anoncillo";
      await publishProduct(store, name, { price: 200 });
      await fillCart(page, { "arroz-blanco-1-kg": 1, [name.toLowerCase()]: 1 });
      const { order_url: link, payform } = await orderCart(page);
      const invitation = page.getByRole("link", { name: "Valorar los productos" });
      await open(link);
      await expect(invitation).toHaveCount(0);

      await deliverOrder(store, payform.transaction.id);
      await open(link);
      await invitation.click();
      const form = page.getByRole("form", { name });
      await form.getByRole("textbox").fill(COMMENT);
      await form.getByRole("button", { name: "Enviar valoración" }).click();
      await expect(form.getByText("Este campo es obligatorio")).toBeVisible();
      await expectAccessible(page, { scripts });

      await form.getByRole("radio", { name: "5 de 5" }).check();
      await form.getByRole("button", { name: "Enviar valoración" }).click();
      await expect(form.getByText("guardamos tu valoración")).toBeVisible();

      await open(`${link}/ratings`);
      await form.getByRole("radio", { name: "5 de 5", checked: true }).press("ArrowLeft");
      await form.getByRole("button", { name: "Cambiar valoración" }).click();
      await expect(form.getByText("guardamos tu valoración")).toBeVisible();

      await open(`/products/${name.toLowerCase()}`);
      await expect(page.getByRole("link", { name: "4 de 5 estrellas 1 valoración" })).toBeVisible();
      const comments = page.getByRole("region", { name: "Lo que dicen los compradores" });
      await expect(comments).toContainText(`${COMMENT}Yanet ·`);
    });
  });
}

test("the home page shows four top-rated products with their averages", async ({ page }) => {
  await visit(page, "/");
  const block = page.getByRole("region", { name: "Los mejor valorados" });
  await expect(block.getByRole("img", { name: /^[45].* de 5 estrellas$/ })).toHaveCount(4);
});
