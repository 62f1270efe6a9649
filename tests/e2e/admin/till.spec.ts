import { expectAccessible } from "../../support/accessibility.ts";
import { follow, press } from "../../support/controls.ts";
import { expect, test } from "../../support/fixtures.ts";
import { asMerchant, openAdmin } from "../../support/merchant.ts";

/** Before the demo's first sale, so that no other test moves its money. */
const DAY = "2020-02-03";

test("a count survives money that moves meanwhile, and someone else's close", async ({
  page,
  store,
  allowConsoleError,
}) => {
  allowConsoleError(/409/);
  await openAdmin(page, store, `/admin/till?day=${DAY}`);
  await follow(page, "Poner el fondo");
  await page.getByLabel("Fondo inicial (CUP)").fill("1,000");
  await press(page.getByRole("dialog"), "Guardar");
  const counted = page.getByLabel("Contado (CUP)");
  await counted.fill("650");
  await expect(counted).toHaveAccessibleDescription(/Faltan 350.00/);

  const bread = { day: DAY, kind: "out", currency: "CUP", amount: 30_000, reason: "Pan" };
  const { data } = (await asMerchant(store, "POST", "/till/entries", bread)) as { data: { version: string } };
  await press(page, "Cerrar la caja");
  await expect(page.getByRole("alert")).toContainText("Mientras contabas se movió dinero");
  await expect(counted).toHaveAccessibleDescription(/Faltan 50.00/);

  const theirs = { day: DAY, version: data.version, counted: [{ currency: "CUP", amount: 60_000 }] };
  await asMerchant(store, "POST", "/till/closes", theirs);
  await press(page, "Cerrar la caja");
  await page.getByLabel("Por qué cierras de nuevo").fill("Apareció un billete");
  await expect(page.getByRole("alert")).toContainText("ya cerró la caja");
  await expect(counted).toHaveValue("650");
  await press(page, "Cerrar de nuevo");
  await expect(page.getByRole("region", { name: "Cierre n.º 2" })).toContainText("Faltan 50.00");
  await expect(page.getByRole("region", { name: "Cierre", exact: true })).toContainText("Faltan 100.00");
  await expect(counted).toBeHidden();
  await expectAccessible(page);
});

test("a scanner's Enter does not send the product's form", async ({ page, store }) => {
  await openAdmin(page, store, "/admin/products/new");
  await page.getByText("Códigos y aviso de existencias").click();
  const barcode = page.getByLabel("Código de barras");
  await barcode.pressSequentially("96385074\n");
  await expect(barcode).toBeFocused();
  await expect(page.locator("[aria-invalid=true]")).toHaveCount(0);
});
