import type { Page } from "@playwright/test";
import { scheduleIn } from "../../support/delivery-days.ts";
import { SCRIPT_MODES } from "../../support/depth.ts";
import { expect, test, testOnOwnStore } from "../../support/fixtures.ts";
import { stored } from "../../support/saved.ts";
import {
  callApi,
  checkoutField,
  expectFields,
  expectPlaced,
  fillCart,
  fillCheckout,
  placeOrder,
  RICE,
  total,
  visit,
} from "../../support/shopping.ts";

const heightOf = (page: Page) => page.evaluate(() => document.documentElement.scrollHeight);

async function typeCode(page: Page) {
  await page.getByText("¿Tienes un código?").click();
  await page.getByLabel("Código de descuento").fill("bienvenida");
}

testOnOwnStore(
  "a guest's checkout is 2,400 px at most, with a day and cash chosen, and a short cart or a long one",
  { tag: "@drill" },
  async ({ page, ownStore }) => {
    await scheduleIn(ownStore, ["3309", "Niquero"]);
    const fillCartTo = async (count: number) => {
      for (let product_id = 1; product_id <= count; product_id++)
        await callApi(page, "POST", "/api/cart-items", { product_id, quantity: 1 });
      await visit(page, "/checkout");
    };
    await fillCartTo(3);
    await fillCheckout(page);
    await checkoutField(page, "province").selectOption("Granma");
    await checkoutField(page, "municipality").selectOption("Niquero");
    await expect(checkoutField(page, "delivery_day")).toBeVisible();
    expect(await heightOf(page)).toBeLessThanOrEqual(2400);
    await fillCartTo(12);
    await expect(checkoutField(page, "delivery_day")).toBeVisible();
    expect(await heightOf(page)).toBeLessThanOrEqual(2400);
    await page.getByText("Productos del pedido (12)").click();
    await expect(page.getByRole("list", { name: "Productos del pedido" })).toBeVisible();

    const hints = {
      phone: ["type", "tel"],
      email: ["autocomplete", "section-buyer billing email"],
      beneficiary_phone: ["autocomplete", "section-recipient shipping tel"],
      beneficiary_ci: ["inputmode", "numeric"],
      beneficiary_email: ["type", "email"],
    } as const;
    for (const [name, [attribute, value]] of Object.entries(hints))
      await expect(checkoutField(page, name)).toHaveAttribute(attribute, value);
  },
);

for (const scripts of SCRIPT_MODES) {
  test.describe(`with scripts ${scripts ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled: scripts });

    test("a guest who asks is remembered, until the next person says that it is not them", async ({
      page,
    }) => {
      await fillCart(page, { [RICE]: 1 });
      await visit(page, "/checkout", { scripts });
      await fillCheckout(page, { beneficiary_email: "a medias" });
      await page.getByLabel("No tiene correo").check();
      await page.getByLabel("Recordar mis datos").check();
      if (!scripts) await page.getByRole("button", { name: "Ver el total con envío" }).click();
      await placeOrder(page);
      await expectPlaced(page);

      await fillCart(page, { [RICE]: 2 });
      await visit(page, "/checkout", { scripts });
      await expectFields(page, { name: "Yanet", beneficiary_ci: "62041512334", municipality: "Playa" });
      await expect(page.getByLabel("No tiene correo")).toBeChecked();
      await expect(total(page)).toHaveText("$6.78 USD");
      await placeOrder(page);
      await expectPlaced(page);

      await fillCart(page, { [RICE]: 1 });
      await visit(page, "/checkout", { scripts });
      await page.getByRole("button", { name: "No soy yo" }).click();
      await expectFields(page, { name: "", beneficiary_ci: "", address: "" });
      await expect(page.getByLabel("Recordar mis datos")).not.toBeChecked();
      if (scripts) expect(await stored(page)).not.toMatch(/Yanet|62041512334/);
      await page.goBack();
      await expect(page.getByText("Hola, Yanet")).toHaveCount(0);
    });

    test("a code comes by its link or is typed, and the order has it", async ({
      page,
      allowConsoleError,
    }) => {
      allowConsoleError(/422/);
      await fillCart(page, { [RICE]: 10 });
      await visit(page, "/code/bienvenida", { scripts });
      await page.getByRole("link", { name: "Ver el carrito" }).click();
      await expect(total(page)).toHaveText("$17.95 USD");
      await page.getByText("Código BIENVENIDA aplicado").click();
      await page.getByRole("button", { name: "Quitar el código" }).click();
      await expect(total(page)).toHaveText("$18.90 USD");

      await visit(page, "/checkout", { scripts });
      // The code is for one order a buyer.
      const buyer = { email: `codigo-${scripts}@example.com`, phone: `+1 305 555 017${Number(scripts)}` };
      await fillCheckout(page, buyer);
      await page.getByText("¿Tienes un código?").click();
      const field = page.getByLabel("Código de descuento");
      for (const wrong of ["NINGUNO", "TAMPOCO"]) {
        await field.fill(wrong);
        await page.getByRole("button", { name: "Aplicar" }).click();
        await expect(field).toHaveAttribute("aria-invalid", "true");
        await expect(field).toHaveValue(wrong);
      }
      await field.fill(" bien venida");
      await page.getByRole("button", { name: "Aplicar" }).click();
      await expect(page.getByText("El envío es gratis")).toBeVisible();
      await expectFields(page, buyer);
      await expect(total(page)).toHaveText("$17.95 USD");
      await placeOrder(page);
      await expectPlaced(page);
      await expect(page.getByRole("main")).toContainText("$17.95 USD");
    });
  });
}

test("a code that is typed is never left behind, even when applying it failed", async ({
  page,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED/);
  await fillCart(page, { [RICE]: 10 });
  await visit(page, "/cart");
  await typeCode(page);
  await page.getByRole("link", { name: "Continuar con el pedido" }).click();
  await expect(total(page)).toHaveText("$17.95 USD");

  await callApi(page, "DELETE", "/api/cart-code");
  await visit(page, "/checkout");
  await fillCheckout(page);
  await typeCode(page);
  await page.route("/api/cart-code", (route) => route.abort());
  await placeOrder(page);
  await expect(page.getByRole("main").getByRole("alert")).toContainText("Revisa tus datos móviles");
  await page.unroute("/api/cart-code");
  await placeOrder(page);
  await expect(page.getByText("Falta confirmar el pedido")).toBeVisible();
  await expect(total(page)).toHaveText("$17.95 USD");
});
