import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import sharp from "sharp";
import type { AdminSettings } from "#contract/admin/settings.ts";
import type { SynonymGroup } from "#contract/admin/synonyms.ts";
import { follow, press } from "../../support/controls.ts";
import { expect, test } from "../../support/fixtures.ts";
import { asMerchant, openAdmin } from "../../support/merchant.ts";
import { visit } from "../../support/shopping.ts";

const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });

test("a colour that is too light is swapped for the darker one offered", async ({
  page,
  store,
  allowConsoleError,
}) => {
  allowConsoleError(/422/);
  const look = async () =>
    ((await asMerchant(store, "GET", "/settings")) as { data: AdminSettings }).data.look;
  const before = await look();
  await openAdmin(page, store, "/admin/settings/look");
  await field(page, "Elegir otro color").fill("#ffff00");
  await press(page, "Guardar");
  await press(page, "Guardar con este tono más oscuro");
  await expect(page.getByRole("button", { name: "Guardar", exact: true })).toHaveCSS(
    "background-color",
    "rgb(120, 120, 0)",
  );
  await asMerchant(store, "PUT", "/settings/look", { ...before, version: (await look()).version });
});

test("a banner is added with its picture, and removed", async ({ page, store }) => {
  const buffer = await sharp({ create: { width: 64, height: 36, channels: 3, background: "orange" } })
    .png()
    .toBuffer();
  await openAdmin(page, store, "/admin/settings/banners?task=add");
  await page
    .locator("input[type=file]")
    .last()
    .setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
  await field(page, "Título").fill("Fin de año");
  await field(page, "Texto").fill("Todo para la cena.");
  await expect(page.locator("input[name=picture]")).toHaveValue(/\w{16}/);
  await press(page, "Guardar anuncio");
  await follow(page, "Quitar: Fin de año");
  await press(page, "Quitar");
  await expect(page.getByText("Fin de año")).toHaveCount(0);
});

test("TropiPay's form names the permission that its credentials need", async ({ page, store }) => {
  await openAdmin(page, store, "/admin/payment-forms/new/tropipay");
  await expect(page.getByRole("main")).toContainText("ALLOW_GET_MOVEMENT_LIST");
});

test("a transfer is added with its details, edited and switched off", async ({ page, store }) => {
  await openAdmin(page, store, "/admin/payment-forms/new/transfer");
  await field(page, "Nombre").fill("Remesa");
  await field(page, "Instrucciones").fill("Pon la referencia en la nota.");
  await page.getByText("Añadir otro dato").first().click();
  await field(page, "Otro dato 1 (opcional)").fill("Correo");
  await field(page, "Valor del dato 1").fill("pagos@example.com");
  await field(page, "USD").check();
  await field(page, "Plazo para pagar").fill("48");
  await press(page, "Guardar");

  await follow(page, "Remesa");
  await expect(field(page, "Valor del dato 1")).toHaveValue("pagos@example.com");
  await expect(field(page, "Plazo para pagar")).toHaveValue("48");
  await field(page, "EUR").check();
  await field(page, "Moneda preferida").selectOption("EUR");
  await press(page, "Guardar");
  const row = page
    .getByRole("listitem")
    .filter({ has: page.getByRole("link", { name: "Remesa", exact: true }) });
  await expect(row).toContainText("Se ofrece · EUR · USD");
  await press(page, "Apagar: Remesa");
  await expect(row).toContainText("No se ofrece: está apagada.");
});

test("a page is rewritten, shows as text, and goes back to the built-in one", async ({ page, store }) => {
  await openAdmin(page, store, "/admin/settings/pages/returns/es");
  await field(page, "Texto de la página").fill("Te lo cambiamos.\n# <b>Plazo</b>\nDos días.");
  await press(page, "Guardar");
  await expect(page.getByRole("link", { name: "Volver al texto original" })).toBeVisible();
  await follow(page, "Ver en la tienda");
  await expect(page.getByRole("heading", { name: "<b>Plazo</b>" })).toBeVisible();

  await visit(page, "/admin/settings/pages/returns/es?task=restore");
  await press(page, "Volver al texto original");
  await expect(field(page, "Texto de la página")).toHaveValue(/# Si cambias de idea/);
});

test("a group of synonyms is added, edited and removed", async ({ page, store }) => {
  await openAdmin(page, store, "/admin/settings/synonyms?task=add");
  const words = field(page, "Palabras o frases que significan lo mismo");
  await words.fill("buchito, café,");
  await press(page, "Guardar grupo");
  await follow(page, "Editar: buchito, café");
  await words.fill("buchito, café, colada");
  await press(page, "Guardar grupo");
  await follow(page, "Quitar: buchito, café, colada");
  await press(page, "Quitar");
  await expect(page.getByText("buchito")).toHaveCount(0);
});

test("a group's dialog stays open when someone else changes the group, or removes it", async ({
  page,
  store,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 40[49]/);
  const write = async (method: string, path: string, body: object) =>
    ((await asMerchant(store, method, `/synonyms${path}`, body)) as { data: SynonymGroup }).data;
  const { key, version } = await write("POST", "", { words: ["cucurucho", "cono"] });
  await openAdmin(page, store, "/admin/settings/synonyms?search=cucurucho");
  await follow(page, "Editar: cucurucho, cono");
  const words = field(page, "Palabras o frases que significan lo mismo");
  await words.fill("cucurucho, cono, cartucho");

  const changed = await write("PUT", `/${key}`, { words: ["canuto", "cono"], version });
  await press(page, "Guardar grupo");
  await expect(page.getByRole("dialog")).toContainText("canuto, cono");

  await asMerchant(store, "DELETE", `/synonyms/${key}?version=${changed.version}`);
  await press(page, "Guardar grupo");
  await expect(page.getByRole("dialog")).toContainText("Ese grupo de sinónimos ya no existe.");
  await expect(words).toHaveValue("cucurucho, cono, cartucho");
});

test("the owner makes a backup, is told what it holds, and downloads it", async ({ page, store }) => {
  await openAdmin(page, store, "/admin/settings/backups");
  await press(page, "Hacer una copia ahora");
  await expect(page.getByText(/datos personales de tus clientes y las claves/)).toBeVisible();
  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Descargar" }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toMatch(/^jabita-[\d-]+\.backup$/);
  expect(String(gunzipSync(await readFile(await download.path())))).toMatch(/\{"sha256":"\w+"\}\n$/);
});
