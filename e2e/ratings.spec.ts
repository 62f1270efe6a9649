import { expectAccessible } from "./support/accessibility.ts";
import { expect, test } from "./support/fixtures.ts";
import { deliverOrder } from "./support/merchant.ts";
import { callApi, fillCart, TYPED_CHECKOUT, visit } from "./support/shopping.ts";

const DELIVERY = {
  shipping_method: "home_shipping",
  province: "La Habana",
  municipality: "Playa",
  payment: 1,
};
const COMMENT = "<b>Rico</b> & fresco";

for (const scripts of [true, false]) {
  test.describe(`with scripts ${scripts ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled: scripts });

    test("a guest rates a delivered order, changes their mind, and the product shows it", async ({
      page,
      store,
      allowConsoleError,
    }) => {
      allowConsoleError(/422/);
      const open = (path: string) => (scripts ? visit(page, path) : page.goto(path));
      const name = scripts ? "Mamey" : "Anoncillo";
      await store.importCsv(`sku,name,price\n${name},${name},2`);
      await fillCart(page, { "arroz-blanco-1-kg": 1, [name.toLowerCase()]: 1 });
      const placed = await callApi(page, "POST", "/api/orders", { ...TYPED_CHECKOUT, ...DELIVERY });
      const link = (placed as { order_url: string }).order_url;
      const invitation = page.getByRole("link", { name: "Valorar los productos" });
      await open(link);
      await expect(invitation).toHaveCount(0);

      const order = await (await page.request.get(link.replace("/order/", "/api/order-links/"))).json();
      await deliverOrder(store, order.data.id);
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
