import type { Page } from "@playwright/test";
import { expectAccessible } from "../../support/accessibility.ts";
import { follow, press } from "../../support/controls.ts";
import { expect, test } from "../../support/fixtures.ts";
import { openAdmin } from "../../support/merchant.ts";
import { publishProduct } from "../../support/products.ts";

const read = async (page: Page, path: string) => (await (await page.request.get(path)).json()).data;

test("a currency is added, questions a typo in its rate, and is removed", async ({
  page,
  store,
  allowConsoleError,
}) => {
  allowConsoleError(/422/);
  await openAdmin(page, store, "/admin/currencies");
  await follow(page, "Añadir otra moneda");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Código").fill("mxn");
  await dialog.getByLabel("Nombre", { exact: true }).fill("Peso mexicano");
  await dialog.getByLabel("Símbolo", { exact: true }).fill("MXN");
  await dialog.getByLabel("por 1 USD").fill("1.855");
  await press(dialog, "Añadir");
  await expect(dialog).toContainText("Escribe 1855 si son miles, o 1.8550 si son decimales");
  await dialog.getByLabel("por 1 USD").fill("18,5");
  await press(dialog, "Añadir");

  const card = page.getByRole("region", { name: "MXN" });
  const rate = card.getByLabel("MXN por 1 USD");
  await expect(rate).toHaveValue("18.5");
  await rate.fill("1,85");
  await press(card, "Guardar");
  await expect(card.getByRole("alert")).toContainText("1.85");
  await rate.fill("185");
  await press(card, "Confirmar");
  await expect(card.getByRole("alert")).toContainText("185");
  await press(card, "Confirmar");
  await expect(card.getByRole("alert")).toBeHidden();
  expect((await read(page, "/api/currencies/list")).at(-1).exchange_rate).toBe("185");

  await follow(card, "Opciones de MXN");
  await follow(page, "Quitar");
  await press(dialog, "Quitar");
  await expect(page.getByRole("heading", { name: "Monedas", level: 1 })).toBeVisible();
  await expect(card).toBeHidden();
});

test("a province is left out and resumed, and a municipality gets a manual price", async ({
  page,
  store,
}) => {
  const offered = async () => JSON.stringify(await read(page, "/api/shipment-calculations/active"));
  const before = await offered();
  await openAdmin(page, store, "/admin/zones?task=coverage");
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Las Tunas").uncheck();
  await press(dialog, "Guardar");
  await page.getByRole("link", { name: "Las Tunas En pausa" }).click();
  expect(await offered()).not.toContain("Las Tunas");
  await press(page, "Reanudar la provincia");
  await expect(page.getByRole("button", { name: "Pausar la provincia" })).toBeEnabled();

  const row = page.getByRole("listitem").filter({ hasText: "Jobabo" });
  await follow(row, "Precios de Jobabo");
  await dialog.getByLabel("En CUP").fill("4500,50");
  await expectAccessible(page);
  await press(dialog, "Guardar");
  await expect(row).toContainText("4,500.50");
  await follow(row, "Precios de Jobabo");
  await dialog.getByLabel("En CUP").clear();
  await press(dialog, "Guardar");
  await expect.poll(offered).toBe(before);
});

test("a discount on a product found by search lowers its price until it is deleted", async ({
  page,
  store,
}) => {
  await publishProduct(store, "Turrón de ajonjolí", { price: 800 });
  const price = async () => (await read(page, "/api/products-for-store?search=turron ajonjoli")).data[0];
  await openAdmin(page, store, "/admin/discounts/new");
  await page.getByLabel("Se aplica a").selectOption("Productos");
  await page.getByLabel("Buscar productos").fill("turron de ajon");
  await page.getByLabel("Turrón de ajonjolí").check();
  await page.reload();
  await expect(page.getByLabel("Turrón de ajonjolí")).toBeChecked();
  await page.getByLabel("Rebaja (%)").fill("12,5");
  await page.getByLabel("Nombre", { exact: true }).fill("Dulces");
  await page.getByLabel("Texto para el cliente", { exact: true }).fill("Turrón más barato");
  await expectAccessible(page);
  await press(page, "Guardar");

  await page.getByRole("link", { name: "Dulces 12.5% en 1 producto Vigente" }).click();
  await expect(page.getByLabel("Turrón de ajonjolí")).toBeChecked();
  expect((await price()).computed_price).toBe(700);
  await page.getByLabel("Rebaja (%)").fill("13");
  await follow(page, "Eliminar");
  await press(page.getByRole("dialog"), "Eliminar");
  await expect.poll(async () => (await price()).computed_price).toBe(800);
  await expect(page).toHaveURL("/admin/discounts");
  await expect(page.getByText("sin guardar")).toBeHidden();
});

test("a fixed discount on the whole purchase is not turned on while it could make one free", async ({
  page,
  store,
}) => {
  await openAdmin(page, store, "/admin/discounts/new");
  await page.locator("[name=kind]").selectOption("fixed");
  await page.locator("[name=value]").fill("1");
  await page.getByLabel("Nombre", { exact: true }).fill("Un dólar");
  await page.getByLabel("Texto para el cliente", { exact: true }).fill("Un dólar menos");
  for (const minimum of ["", "1,00"]) {
    await page.getByLabel("Compra mínima").fill(minimum);
    await press(page, "Guardar");
    await expect(page.getByText("saldría gratis")).toBeVisible();
  }
  await page.getByLabel("Compra mínima").fill("99999");
  await press(page, "Guardar");
  await page.getByRole("link", { name: /^Un dólar/ }).click();
  await follow(page, "Eliminar");
  await press(page.getByRole("dialog"), "Eliminar");
  await expect(page).toHaveURL(/\/admin\/discounts(\?|$)/);
});
