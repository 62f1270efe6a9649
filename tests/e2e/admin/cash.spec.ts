import type { AdminOrder } from "#contract/admin/orders.ts";
import { expectAccessible } from "../../support/accessibility.ts";
import { follow, press } from "../../support/controls.ts";
import { expect, test } from "../../support/fixtures.ts";
import { asMerchant, openAdmin } from "../../support/merchant.ts";

test("a sale is paid in two currencies, gets its receipt, and is voided", { tag: "@long" }, async ({
  page,
  store,
}) => {
  const made = (await asMerchant(store, "POST", "/products", {
    name: { es: "Jamón de prueba" },
    price: 1600,
  })) as {
    data: { id: number };
  };
  const { data: sale } = (await asMerchant(store, "POST", "/orders", {
    shipping_method: "counter",
    currency: "USD",
    lines: [{ product_id: made.data.id, quantity: 2 }],
  })) as { data: AdminOrder };
  await openAdmin(page, store, `/admin/orders/${sale.id}?task=payment`);
  await expect(page.getByRole("heading", { name: /^(Entrega|Cliente)$/, includeHidden: true })).toHaveCount(
    0,
  );

  await page.getByLabel("Importe (USD)").fill("20");
  await expect(page.getByText(/^Falta 12\.00\sUSD o /)).toBeVisible();
  await press(page, "Añadir otra moneda o transferencia");
  await page.getByLabel("Importe (CUP)").fill("6,000");
  await page.getByText(/^Tasa: /).click();
  await page.getByLabel("CUP por 1 USD").fill("490");
  const change = page.getByText(/^Vuelto 120\.00\sCUP$/).and(page.getByRole("status"));
  await expect(change).toBeVisible();
  await expectAccessible(page);
  await press(page, "Anotar el pago");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(change).toBeInViewport();

  await follow(page, "Recibo");
  const receipt = page.getByRole("article");
  await expect(receipt).toContainText(`Recibo n.º ${sale.id}`);
  await expect(receipt.locator("[data-part=money] li")).toHaveText([
    "Efectivo 20.00 USD",
    "Efectivo 6,000.00 CUP 1 USD = 490 CUP",
    "Vuelto 120.00 CUP",
  ]);
  const message = await page.getByRole("link", { name: "WhatsApp" }).getAttribute("href");
  expect(decodeURIComponent(message ?? "")).toContain(
    "Jamón de prueba: 2 × 16.00 = 32.00\n\n*Total: 32.00 USD*",
  );
  await page.getByLabel("Rollo de 58 mm").check();
  await page.reload();
  await expect(receipt).toHaveAttribute("data-paper", "roll");

  await follow(page, `Pedido ${sale.reference}`);
  await follow(page, "Devolución de productos");
  await press(page, "Devolver todo y anular la venta");
  await expect(page.getByLabel("Importe (CUP)")).toHaveAttribute("placeholder", "5,880.00");
  await expectAccessible(page);
  await press(page, "Anular la venta");
  await expect(page.locator("[aria-current=step]")).toContainText("Cancelado");
  await expect(page.locator("[data-sum] dd")).toHaveText(["0.00 USD"]);
});
