import type { Locator, Page } from "@playwright/test";
import { expect, test } from "../../support/fixtures.ts";
import { publishProduct, setStock } from "../../support/products.ts";
import { routeOnce } from "../../support/route-once.ts";
import { CONNECTION_ERRORS } from "../../support/saved.ts";
import { cartLink, fillCart, hydrated } from "../../support/shopping.ts";
import { addButton, CART_API, hold, lineNotice, linesOnServer, lineUp, SCRIPTS, TICKET } from "./waiting.ts";

const [RICE, BEANS, COFFEE] = ["Arroz blanco 1 kg", "Frijoles negros 2 lb", "Café molido 250 g"];

/** Opens a page whose scripts come only when the function that it gives is called. */
async function openEarly(page: Page, path: string): Promise<() => Promise<void>> {
  const release = await hold(page, SCRIPTS);
  await page.goto(path, { waitUntil: "domcontentloaded" });
  return () => {
    release();
    return hydrated(page);
  };
}

async function expectMark(control: Locator, text?: string): Promise<void> {
  const drawn = (): Promise<string> =>
    control.evaluate((element) => getComputedStyle(element, "::after").content);
  await expect.poll(drawn).toBe(text ? `"${text}"` : "none");
}

test("taps before scripts show at once, reach the store in order, and stay when scripts come", async ({
  page,
}) => {
  const letScriptsCome = await openEarly(page, "/");
  const answer = await hold(page, CART_API);
  for (const name of [RICE, BEANS, RICE]) await addButton(page, name).press("Enter");
  await expectMark(addButton(page, RICE), "2");
  await expectMark(addButton(page, BEANS), "1");
  answer();
  await expectMark(cartLink(page), "3");

  await letScriptsCome();
  await expect(cartLink(page)).toContainText("3 artículos, $7.23");
  await expectMark(cartLink(page));
  expect(await linesOnServer(page)).toEqual([`2 ${RICE}`, `1 ${BEANS}`]);
});

test("a tap counts after another tab has replaced the CSRF cookie", async ({ page, context, baseURL }) => {
  await openEarly(page, "/");
  await context.addCookies([{ name: "XSRF-TOKEN", value: "x".repeat(24), url: baseURL }]);
  await addButton(page, RICE).press("Enter");
  await expectMark(cartLink(page), "1");
});

test("scripts that come while taps wait take them over, with the link that followed", async ({ page }) => {
  const letScriptsCome = await openEarly(page, "/");
  const answer = await hold(page, CART_API);
  for (const name of [RICE, BEANS, RICE]) await addButton(page, name).press("Enter");
  await cartLink(page).click();
  await letScriptsCome();
  await expect(page).toHaveURL("/cart");
  // The address changes before the screen does.
  await page
    .getByRole("table")
    .getByRole("button", { name: `Uno más de ${RICE}` })
    .click();
  answer();
  await expect.poll(() => linesOnServer(page)).toEqual([`3 ${RICE}`, `1 ${BEANS}`]);
  await expect(cartLink(page)).toContainText("4 artículos");
});

for (const savesData of [false, true]) {
  test(`a link waits for the tap before it${savesData ? ", in data saver" : ""}`, async ({
    page,
    baseURL,
  }) => {
    if (savesData) {
      await page.context().addCookies([{ name: "data-saver", value: "on", url: baseURL }]);
      await page.goto("/");
    } else await openEarly(page, "/");
    const answer = await hold(page, savesData ? "/cart" : CART_API);
    await addButton(page, COFFEE).click();
    await expectMark(addButton(page, COFFEE), "1");
    await page.getByRole("link", { name: RICE, exact: true }).first().click();
    answer();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(RICE);
    await expect(cartLink(page)).toContainText("1 artículo,");
  });
}

test("a product's page adds what is typed to what the cart has, and so does buying now after it", async ({
  page,
}) => {
  await fillCart(page, { "queso-gouda": 1 });
  await openEarly(page, "/products/queso-gouda");
  const form = page.locator("#buy");
  await form.getByRole("textbox").fill("1,5");
  await form.getByRole("button", { name: "Añadir al carrito" }).click();
  await expectMark(form.getByRole("button", { name: "Añadir al carrito" }), "1.5");
  await form.getByRole("button", { name: "Comprar ahora" }).click();
  await expect(page).toHaveURL("/cart");
  expect(await linesOnServer(page)).toEqual(["4 Queso gouda"]);
});

test("a refused tap is undone and explained, and no link hides why", async ({
  page,
  store,
  allowConsoleError,
}) => {
  allowConsoleError(/422/);
  const { id } = await publishProduct(store, "Turrón temprano", { stock: 1 });
  // No toast runs out while the clock stands still.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(Date.now());
  const letScriptsCome = await openEarly(page, "/shop?search=temprano");
  await setStock(store, id, 0);
  const answer = await hold(page, CART_API);
  await addButton(page, "Turrón temprano").click();
  await cartLink(page).click();
  answer();
  await expect(page.getByRole("status").getByText("Se agotó: Turrón temprano.")).toBeVisible();
  await expectMark(addButton(page, "Turrón temprano"));
  await letScriptsCome();
  await expect(page.getByRole("status").getByText("Se agotó: Turrón temprano.")).toBeVisible();
  await expect(cartLink(page)).toContainText("0 artículos");
  await expect(page).toHaveURL("/shop?search=temprano");
});

test("a tap whose answer is lost is sent again, and adds once", async ({ page, allowConsoleError }) => {
  allowConsoleError(CONNECTION_ERRORS);
  await openEarly(page, "/");
  await routeOnce(page, CART_API, (route) => route.fetch().then(() => route.abort()));
  await addButton(page, RICE).click();
  await expect(page.getByText("Sin conexión. Seguimos intentándolo.")).toBeVisible();
  await expectMark(cartLink(page), "1");
  expect(await linesOnServer(page)).toEqual([`1 ${RICE}`]);
});

test("early taps wait in line, and keep their place and order when scripts come", async ({
  page,
  allowConsoleError,
}) => {
  allowConsoleError(/503/);
  const letScriptsCome = await openEarly(page, "/");
  const line = await lineUp(page, CART_API);
  for (const name of [BEANS, RICE]) await addButton(page, name).press("Enter");
  await expect(lineNotice(page)).toBeVisible();
  await expect.poll(() => line.tickets).toContain(TICKET);
  await letScriptsCome();
  await expect(lineNotice(page)).toContainText("No tienes que hacer nada");
  expect(line.tickets.lastIndexOf("")).toBe(0);
  line.open();
  await expect.poll(() => linesOnServer(page)).toEqual([`1 ${BEANS}`, `1 ${RICE}`]);
  await expect(lineNotice(page)).toBeHidden();
});
