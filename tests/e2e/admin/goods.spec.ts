import { expectAccessible } from "../../support/accessibility.ts";
import { follow, press } from "../../support/controls.ts";
import { expect, test } from "../../support/fixtures.ts";
import { openAdmin } from "../../support/merchant.ts";
import { addProduct, callProduct, editProduct, setStock } from "../../support/products.ts";

test("a combo is built on a phone, and its rows outlast a reload, a refusal and another's edit", async ({
  page,
  store,
  allowConsoleError,
}) => {
  allowConsoleError(/409|422/);
  const yam = await addProduct(store, "Ñame montuno", {
    price: 120,
    stock: 20,
    tiers: [{ from: 2, price: 50 }],
  });
  const goat = await addProduct(store, "Chivo montuno", { unit: "lb", price: 240, stock: 7.4 });
  const gourd = await addProduct(store, "Güira montuna");
  await openAdmin(page, store, "/admin/products/new/combo");
  await page.getByLabel("Nombre", { exact: true }).fill("Jaba del monte");
  await page.getByLabel("Publicado en la tienda").uncheck();
  for (const name of ["Ñame montuno", "Chivo montuno"]) {
    await page.getByLabel("Añadir un producto").fill(name);
    await page.getByRole("button", { name: new RegExp(`^${name}`) }).press("Enter");
  }
  await page.getByLabel("Cantidad (lb): Chivo montuno").fill("3,5");
  // Two yams reach their wholesale price, and cost 1.00.
  await page.getByLabel("Cantidad: Ñame montuno").fill("2");
  await page.getByLabel("Precio (USD)").fill("8");
  await page.getByText("Por mayor y máximo").click();
  await page.getByLabel("Desde").fill("3");
  await page.getByLabel("A (USD)").fill("9");

  await page.reload();
  await expect(page.getByRole("definition")).toHaveText([/9\.40\sUSD/, /1\.40\sUSD \(15\s%\)/, "2"]);
  await expectAccessible(page);
  await press(page, "Crear combo");
  await expect(
    page.getByText("«Jaba del monte»: el precio por mayor baja con la cantidad. Desde 3"),
  ).toBeVisible();
  await page.getByLabel("A (USD)").fill("7");
  await press(page, "Crear combo");
  await expect(page.getByRole("link", { name: "Lo limita: Chivo montuno" })).toBeVisible();

  const id = Number(/products\/(\d+)/.exec(page.url())?.[1]);
  const part = (product: { id: number }, quantity: number) => ({ product_id: product.id, quantity });
  await press(page, "Quitar Ñame montuno");
  await editProduct(store, id, { parts: [part(yam, 2), part(goat, 3.5), part(gourd, 2)] });
  await press(page, "Guardar");
  await expect(page.getByLabel("Cantidad: Güira montuna")).toHaveValue("2");
  await press(page, "Guardar");
  await expect
    .poll(() => callProduct(store, "GET", `/${id}`))
    .toMatchObject({ parts: [part(goat, 3.5), part(gourd, 2)], tiers: [{ from: 3, price: 700 }] });
});

test("a product gets a variant, and their table undoes no change of stock", async ({
  page,
  store,
  allowConsoleError,
}) => {
  allowConsoleError(/409/);
  const { id } = await addProduct(store, "Colonia del monte", { stock: 9 });
  await openAdmin(page, store, `/admin/products/${id}`);
  await page.getByText("Variantes", { exact: true }).click();
  await follow(page, "Añadir variante");
  await page.getByLabel("¿En qué se diferencian?").fill("Aroma");
  await page.getByLabel("Este producto es").fill("Pino");
  await page.getByLabel("La variante nueva es").fill("Cedro");
  await press(page, "Añadir variante");

  const row = (scent: string) => page.getByRole("group", { name: `Colonia del monte ${scent}` });
  await row("Cedro").getByLabel("Precio").fill("12");
  await row("Pino").getByLabel("Existencias").fill("12,250");
  await press(page, "Guardar");
  await expect(page.getByText("Escribe 12.25 o 12250.")).toBeVisible();
  await row("Pino").getByLabel("Existencias").fill("30");
  await setStock(store, id, 8);
  await press(page, "Guardar");
  await expect(page.getByText("cambió a «8»")).toBeVisible();
  await page.getByLabel("Nombre de la familia").fill("Colonias");
  await press(page, "Guardar");
  await expect(page.getByRole("heading", { name: "Colonias" })).toBeVisible();
  expect(await callProduct(store, "GET", `/${id}/family`)).toMatchObject({
    variants: [
      { price: 1000, stock: 30 },
      { price: 1200, stock: 0 },
    ],
  });
});
