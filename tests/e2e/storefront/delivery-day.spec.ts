import {
  closeDay,
  dayName,
  deliverTo,
  promise,
  scheduleIn,
  typeCheckout,
} from "../../support/delivery-days.ts";
import { IS_QUICK_RUN } from "../../support/depth.ts";
import { expect, test } from "../../support/fixtures.ts";
import { publishProduct } from "../../support/products.ts";
import {
  checkoutField,
  expectFields,
  expectPlaced,
  placeOrder,
  total,
  visit,
} from "../../support/shopping.ts";

const MODES: { name: string; zone: [string, string]; scripts?: true; savesData?: true }[] = [
  { name: "with scripts", zone: ["3301", "Río Cauto"], scripts: true },
  { name: "without scripts", zone: ["3302", "Cauto Cristo"] },
  { name: "in data saver", zone: ["3303", "Jiguaní"], savesData: true },
];

for (const { name, zone, scripts = false, savesData = false } of MODES.slice(
  0,
  IS_QUICK_RUN ? 1 : undefined,
)) {
  test.describe(name, () => {
    test.use({ javaScriptEnabled: scripts || savesData });

    test("a shopper is promised a day, follows the thresholds, and is asked each time that the day closes", {
      tag: "@long",
    }, async ({ page, store, allowConsoleError }) => {
      allowConsoleError(/409|422/);
      const [code, municipality] = zone;
      const days = await scheduleIn(store, zone, { minimum_order: 500, free_from: 800 });
      const { slug } = await publishProduct(store, `Prú de ${municipality}`, { price: 400 });
      if (savesData) await page.context().addCookies([{ name: "data-saver", value: "on", url: store.url }]);
      const add = () => page.locator("#buy").getByRole("button", { name: "Añadir al carrito" }).click();

      await visit(page, `/products/${slug}`, { scripts });
      await deliverTo(page, municipality);
      await expect(promise(page)).toContainText(`Próxima entrega: ${dayName(days[0])}`);
      await add();
      await expect(promise(page)).toContainText("Faltan $1.00 USD para el pedido mínimo.");
      await add();
      await expect(promise(page)).toContainText("Envío: Gratis");

      await visit(page, "/checkout", { scripts });
      await expectFields(page, { municipality, delivery_day: days[0] ?? "" });
      await expect(total(page)).toHaveText("$8.00 USD");
      await typeCheckout(page);
      await expect(checkoutField(page, "gift_message")).toBeHidden();
      await page.getByText("nota, otro teléfono o regalo").click();
      const written = { courier_note: "Toca <fuerte>", gift_message: "Un beso, mami" };
      for (const [field, text] of Object.entries(written)) await checkoutField(page, field).fill(text);
      await checkoutField(page, "second_phone").fill("52223344");
      await checkoutField(page, "delivery_day").selectOption(days[2] ?? "");
      if (scripts || savesData) await visit(page, "/checkout", { scripts });
      await expect(checkoutField(page, "gift_message")).toBeVisible();

      for (const gone of [2, 3]) {
        await closeDay(store, days[gone], code);
        await placeOrder(page);
        await expect(page.getByText(`El próximo es el ${dayName(days[gone + 1])}.`)).toBeVisible();
        await expectFields(page, { ...written, delivery_day: days[gone + 1] ?? "" });
      }
      await placeOrder(page);
      await expectPlaced(page);
      const main = page.getByRole("main");
      await expect(main).toContainText(`Para el ${dayName(days[4])}`);
      if (scripts) await page.getByRole("link", { name: "Ver mi pedido" }).click();
      for (const text of [...Object.values(written), "2223344", dayName(days[4])])
        await expect(main).toContainText(text);
    });
  });
}
