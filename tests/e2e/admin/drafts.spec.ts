import type { Page } from "@playwright/test";
import { plainPicture } from "#server/testing/pictures.ts";
import { expectAccessible } from "../../support/accessibility.ts";
import { signIn } from "../../support/accounts.ts";
import { follow, press } from "../../support/controls.ts";
import { expect, test } from "../../support/fixtures.ts";
import { asMerchant, openAdmin } from "../../support/merchant.ts";
import { addProduct, callProduct, editProduct } from "../../support/products.ts";
import { routeOnce } from "../../support/route-once.ts";
import { hydrated, visit } from "../../support/shopping.ts";

const nameField = (page: Page) => page.getByLabel("Nombre", { exact: true });
const stored = (page: Page) => page.evaluate(() => JSON.stringify(localStorage));

async function addPicture(page: Page, colour: string, position: number): Promise<void> {
  const file = { name: "foto.png", mimeType: "image/png", buffer: await plainPicture(colour) };
  await page.getByLabel("Tomar foto").setInputFiles(file);
  await expect(page.getByAltText(`Foto ${position}`)).toBeVisible();
}

async function endSession(page: Page): Promise<void> {
  await page.context().clearCookies({ name: /^(session|signed-in)$/ });
  await page.reload();
  await hydrated(page);
}

test("unsaved work is named on other screens, waits out its own session, and reaches nobody else", async ({
  page,
  store,
}) => {
  await openAdmin(page, store, "/admin/products/new");
  await nameField(page).fill("Chirimoya");
  await addPicture(page, "green", 1);
  await follow(page, "Pedidos");
  const notice = page.getByRole("status").filter({ hasText: "Dejaste cambios sin guardar" });
  await expect(notice).toBeVisible();
  await expectAccessible(page);
  await endSession(page);
  await openAdmin(page, store, "/admin");
  await notice.getByRole("link").click();
  await expect(nameField(page)).toHaveValue("Chirimoya");
  await expect(page.getByAltText("Foto 1")).toBeVisible();
  await press(page, "Descartar");
  await expect(nameField(page)).toHaveValue("");
  await expect(page.getByAltText("Foto 1")).toBeHidden();
  expect(await stored(page)).not.toContain("Chirimoya");

  await follow(page, "Más");
  await follow(page, "Categorías");
  await follow(page, "Nueva categoría");
  await nameField(page).fill("Abandonada");
  await page.keyboard.press("Escape");
  await expect.poll(() => stored(page)).not.toContain("Abandonada");

  await visit(page, "/admin/payment-forms/new/qvapay");
  await page.locator("[data-secret]").first().fill("clave-secreta");
  await nameField(page).fill("Chirimoya");
  expect(await stored(page)).toContain("Chirimoya");
  expect(await stored(page)).not.toContain("clave-secreta");
  await endSession(page);
  await signIn(page);
  await visit(page, "/");
  expect(await stored(page)).not.toContain("Chirimoya");
});

test("a conflict keeps both people's photos, and names the other's choice in words", async ({
  page,
  store,
  allowConsoleError,
}) => {
  allowConsoleError(/409/);
  const { id } = await addProduct(store, "Canistel");
  const { data: categories } = (await asMerchant(store, "GET", "/categories")) as {
    data: { id: number; name: { es: string } }[];
  };
  const [mine, theirs] = categories;
  await openAdmin(page, store, "/admin/products/new");
  await addPicture(page, "blue", 1);
  const theirPicture = await page.locator("[name=pictures]").inputValue();

  await visit(page, `/admin/products/${id}`);
  await addPicture(page, "red", 1);
  const myPicture = await page.locator("[name=pictures]").inputValue();
  await page.locator("[name=category_id]").selectOption(String(mine?.id));
  await editProduct(store, id, { pictures: [theirPicture], category_id: theirs?.id });
  await press(page, "Guardar");
  await expect(page.getByText(`cambió a «${theirs?.name.es}»`)).toBeVisible();
  await expect(page.getByAltText("Foto 2")).toBeVisible();
  await press(page, "Guardar");
  await expect
    .poll(() => callProduct(store, "GET", `/${id}`))
    .toMatchObject({ pictures: [myPicture, theirPicture], category_id: mine?.id });
});

test("typing goes on through a slow save, and a lost reply and a reload make one product", async ({
  page,
  store,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED/);
  await openAdmin(page, store, "/admin/products/new");
  await nameField(page).fill("Marañón");
  await page.getByLabel("Precio (USD)").fill("3");
  await page.getByLabel("Existencias").fill("9");
  await page.getByLabel("Publicado en la tienda").uncheck();
  await routeOnce(page, "**/api/admin/products", (route) => route.fetch().then(() => route.abort()));
  await press(page, "Crear producto");
  await expect(page.getByRole("alert")).toBeVisible();
  await page.reload();
  await expect(nameField(page)).toHaveValue("Marañón");
  await expect(page.getByText("No sabemos si esto llegó")).toBeVisible();
  await press(page, "Crear producto");
  await expect(page.getByRole("heading", { name: "Marañón" })).toBeVisible();

  await visit(page, "/admin/products?search=marañón");
  await expect(page.getByText("1 producto", { exact: true })).toBeVisible();
  const held = page.waitForRequest((request) => request.method() === "PATCH");
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await routeOnce(page, "**/api/admin/products/*", (route) => released.then(() => route.continue()));
  await page.getByLabel("Precio (USD)").fill("4");
  await press(page, "Guardar Marañón");
  await held;
  await page.getByLabel("Existencias").fill("1");
  release();
  await expect(page.getByLabel("Precio (USD)")).toHaveValue("4.00");
  await page.keyboard.type("2");
  await expect(page.getByLabel("Existencias")).toHaveValue("12");
});
