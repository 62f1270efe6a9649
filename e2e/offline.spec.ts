import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { expect } from "./support/fixtures.ts";
import { test } from "./support/line.ts";
import { expectSaved, LINE_ERRORS, savedMark, savedPaths } from "./support/saved.ts";
import { cartLink, hydrated, total, visit } from "./support/shopping.ts";

test.use({ serviceWorkers: "allow" });
test.beforeEach(({ allowConsoleError }) => allowConsoleError(LINE_ERRORS));

const heading = (page: Page) => page.getByRole("heading", { level: 1 });
const addButton = (page: Page) =>
  page
    .getByRole("main")
    .getByRole("button", { name: /^Añadir/ })
    .first();

async function importProduct(store: { importCsv(csv: string): Promise<void> }, name: string, price: string) {
  await store.importCsv(`sku,name,price\n${name},${name},${price}\n`);
}

test("pages seen in any way open in any way with no connection, with their age and pictures", async ({
  page,
  context,
  line,
}) => {
  await visit(page, "/shop");
  const link = page.getByRole("main").locator("a[href^='/products/']").last();
  const path = String(await link.getAttribute("href"));
  await link.click();
  await expect(page).toHaveURL(path);
  await expect(heading(page)).not.toHaveText("Todos los productos");
  const name = await heading(page).innerText();
  const picture = page.getByRole("img", { name }).first();
  const loadedSource = () => picture.evaluate((img: HTMLImageElement) => img.naturalWidth && img.currentSrc);
  await expect.poll(loadedSource).toContain("/media/");
  const source = new URL(String(await loadedSource())).pathname;
  await expectSaved(page, "/shop", path, source);
  await addButton(page).click();
  await expectSaved(page, "/checkout");
  await expect(savedMark(page)).toBeHidden();

  line.cut();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await context.clock.setFixedTime(Date.now() + 2.5 * 3_600_000);
  await page.reload();
  await expect(heading(page)).toHaveText(name);
  await expect(savedMark(page)).toHaveText("Copia guardada hace 2 horas.");
  await expect.poll(loadedSource).toContain(source);
  // The copy was made while the cart was empty.
  await expect(cartLink(page)).toHaveAccessibleName(/1 artículo/);
  await expectAccessible(page);

  await page.goBack();
  await expect(heading(page)).toHaveText("Todos los productos");
  await expect(savedMark(page)).toBeVisible();
  await addButton(page).click();
  await cartLink(page).click();
  const cartTotal = await total(page).innerText();
  await page.getByRole("main").locator("a[href='/checkout']").click();
  await expect(page.getByRole("radio", { name: /Efectivo al recibir/ })).toBeVisible();
  await expect(total(page)).toHaveText(cartTotal);

  line.answer503();
  const tab = await context.newPage();
  await tab.goto("/shop?view=list");
  await expect(savedMark(tab)).toBeVisible();
  await expect(cartLink(tab)).toHaveAccessibleName(/2 artículos/);
  await tab.goto("/about");
  await expect(heading(tab)).toHaveText("Sin conexión");
  await expect(cartLink(tab)).toBeVisible();

  line.restore();
  await tab.evaluate(() => dispatchEvent(new Event("online")));
  await expect(heading(tab)).not.toHaveText("Sin conexión");
  await hydrated(tab);
  await expect(savedMark(tab)).toBeHidden();
});

test("on a line that hangs a copy opens, and gives way to today's page when the line is back", async ({
  page,
  line,
  store,
}) => {
  await importProduct(store, "Guarapo", "2.00");
  await visit(page, "/products/guarapo");
  await page.getByRole("main").getByRole("link", { name: "Tienda" }).click();
  await expectSaved(page, "/products/guarapo", "/shop");
  await importProduct(store, "Guarapo", "3.50");

  line.hang();
  await page.goBack();
  await expect(savedMark(page)).toBeVisible();
  await page.reload();
  await expect(savedMark(page)).toBeVisible();
  await expect(page.getByRole("main")).toContainText("$2.00");

  line.restore();
  await expect(savedMark(page)).toBeHidden();
  await expect(page.getByRole("main")).toContainText("$3.50");
  expect(await savedPaths(page)).toContain("/products/guarapo");
});
