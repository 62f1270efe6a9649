import sharp from "sharp";
import { expectAccessible } from "../../support/accessibility.ts";
import { follow, press } from "../../support/controls.ts";
import { expect, test } from "../../support/fixtures.ts";
import { openAdmin } from "../../support/merchant.ts";
import { addProduct, callProduct } from "../../support/products.ts";
import { routeOnce } from "../../support/route-once.ts";

/** As a phone held upright saves it: lying on its side, with its top (the red half) on the left. */
function cameraPhoto(): Promise<Buffer> {
  return sharp({ create: { width: 1200, height: 1800, channels: 3, background: "red" } })
    .extend({ right: 1200, background: "blue" })
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: "N", GPSLatitude: "23/1 8/1 0/1" } })
    .jpeg()
    .toBuffer();
}

async function expectUprightAndBare(picture: Buffer, size: { width: number; height: number }): Promise<void> {
  const { width, height, exif, xmp } = await sharp(picture).metadata();
  expect({ width, height, exif, xmp }).toEqual(size);
  const topRight = await sharp(picture)
    .extract({ left: width - 9, top: 9, width: 1, height: 1 })
    .raw()
    .toBuffer();
  expect(topRight[0]).toBeGreaterThan(200);
}

test("a camera's photo leaves small, upright and with no location, and is never left behind", async ({
  page,
  store,
  allowConsoleError,
}) => {
  allowConsoleError(/Failed to load resource/);
  const photo = await cameraPhoto();
  expect(await sharp(photo).metadata()).toMatchObject({
    width: 2400,
    orientation: 6,
    exif: expect.any(Buffer),
  });
  // The browser's tools do not show a request's body when it is a blob.
  await page.addInitScript(() => {
    const { send } = XMLHttpRequest.prototype;
    XMLHttpRequest.prototype.send = function (body) {
      Object.assign(window, { uploaded: body });
      send.call(this, body);
    };
  });
  await openAdmin(page, store, "/admin/products/new");
  await page.getByLabel("Nombre", { exact: true }).fill("Mamey de prueba");
  await page.getByLabel("Precio (USD)").fill("2,50");
  await page.getByLabel("Publicado en la tienda").uncheck();

  const refusal = { status: 429, json: { message: "Espera un poco." } };
  await routeOnce(page, "**/api/admin/pictures", (route) => route.fulfill(refusal));
  await routeOnce(page, "**/api/admin/pictures", (route) => route.abort());
  await page
    .getByLabel("Tomar foto")
    .setInputFiles({ name: "IMG_1.jpg", mimeType: "image/jpeg", buffer: photo });
  await press(page, "Crear producto");
  await expect(page.getByText("falta una foto por subir")).toBeVisible();
  await press(page, "Reintentar");
  await expect(page.getByAltText("Foto 1")).toBeVisible();
  await expectAccessible(page);
  const sent = await page.evaluate(async () => [
    ...new Uint8Array(await Reflect.get(window, "uploaded").arrayBuffer()),
  ]);
  await expectUprightAndBare(Buffer.from(sent), { width: 960, height: 1280 });

  await press(page, "Crear producto");
  await expect(page.getByRole("heading", { name: "Mamey de prueba" })).toBeVisible();
  const product = await callProduct(store, "GET", `/${/products\/(\d+)/.exec(page.url())?.[1]}`);
  expect(product).toMatchObject({ price: 250, stock: null, is_published: false });
  await expectUprightAndBare(await (await page.request.get(product.image)).body(), {
    width: 720,
    height: 960,
  });
});

test("two editors keep each other's changes, and stock has its history", async ({
  page,
  store,
  allowConsoleError,
}) => {
  allowConsoleError(/409/);
  const product = await addProduct(store, "Níspero de prueba", { stock: 4 });
  await openAdmin(page, store, `/admin/products/${product.id}`);
  await page.getByLabel("Precio (USD)").fill("12");
  await page.getByRole("link", { name: "Sumar" }).click();
  await page.getByLabel("Unidades", { exact: true }).fill("6");
  await page.getByRole("dialog").getByRole("button", { name: "Guardar" }).click();
  await expect(page.getByRole("listitem").filter({ hasText: "Entrada de mercancía" })).toContainText(
    "quedan 10",
  );

  await callProduct(store, "PUT", `/${product.id}`, {
    ...product,
    name: { es: "Níspero maduro" },
    price: 1100,
  });
  await press(page, "Guardar");
  await expect(page.getByText("Mientras editabas, cambió a «11.00»")).toBeVisible();
  await expect(page.getByLabel("Nombre", { exact: true })).toHaveValue("Níspero maduro");
  await press(page, "Guardar");
  await expect
    .poll(() => callProduct(store, "GET", `/${product.id}`))
    .toMatchObject({ name: { es: "Níspero maduro" }, price: 1200, stock: 10 });
});

test("prices and stock change from the list, one by one and all at once", async ({
  page,
  store,
  allowConsoleError,
}) => {
  allowConsoleError(/409/);
  const { id } = await addProduct(store, "Anón de prueba", { stock: 9 });
  const stored = () => expect.poll(() => callProduct(store, "GET", `/${id}`));
  await openAdmin(page, store, "/admin/products?search=anon+prueba");
  await callProduct(store, "POST", `/${id}/stock-movements`, { change: -2, reason: "loss" });
  await page.getByLabel("Precio (USD)").fill("20");
  await press(page, "Guardar Anón de prueba");
  await expect(page.getByLabel("Existencias")).toHaveValue("7");

  await callProduct(store, "POST", `/${id}/stock-movements`, { change: -1, reason: "loss" });
  await page.getByLabel("Existencias").fill("30");
  await press(page, "Guardar Anón de prueba");
  await expect(page.getByText("cambió a «6»")).toBeVisible();
  await press(page, "Guardar Anón de prueba");
  await stored().toMatchObject({ price: 2000, stock: 30 });
  await expect(page.getByText("cambió a «6»")).toBeHidden();

  await page.getByRole("link", { name: "Cambiar precios" }).click();
  await page.getByLabel("Cuánto").fill("12,5");
  await press(page, "Ver cómo quedan");
  await expect(page.getByRole("heading", { name: "el precio de 1 producto" })).toBeVisible();
  await press(page, "Aplicar el cambio");
  await expect(page.getByLabel("Precio (USD)")).toHaveValue("22.50");
});

test("a category is made, moved and deleted, and a product archived and restored", async ({
  page,
  store,
}) => {
  await openAdmin(page, store, "/admin/categories");
  await follow(page, "Nueva categoría");
  await page.getByLabel("Nombre", { exact: true }).fill("Viandas");
  await press(page, "Guardar");
  await follow(page, "Mover Viandas");
  await page.getByLabel("Lugar").selectOption({ index: 0 });
  await press(page, "Guardar");
  const first = page.getByRole("main").getByRole("listitem").first();
  await expect(first).toContainText("Viandas");
  await follow(page, "Editar Viandas");
  await follow(page, "Eliminar");
  await press(page, "Eliminar");
  await expect(first).not.toContainText("Viandas");

  const { id } = await addProduct(store, "Caimito de prueba");
  await openAdmin(page, store, `/admin/products/${id}`);
  await follow(page, "Archivar");
  await press(page, "Archivar");
  await press(page, "Restaurar");
  await expect(page.getByText("Sin publicar", { exact: true })).toBeVisible();
});

test("only whoever types a price of zero is asked whether the product is free", async ({
  page,
  store,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 422/);
  const { id } = await addProduct(store, "Jaba de regalo");
  await openAdmin(page, store, `/admin/products/${id}`);
  await expect(page.getByLabel("Es gratis")).toHaveCount(0);
  await page.getByLabel("Precio (USD)", { exact: true }).fill("0");
  await page.getByLabel("Publicado en la tienda").check();
  await press(page, "Guardar");
  await expect(page.getByText("Escribe un precio mayor que 0")).toBeVisible();

  await page.getByLabel("Es gratis").check();
  await page.getByLabel("Publicado en la tienda").uncheck();
  await press(page, "Guardar");
  await expect(page.getByText("Gratis", { exact: true })).toBeVisible();
  await expect(page.getByLabel("Es gratis")).toBeChecked();
});
