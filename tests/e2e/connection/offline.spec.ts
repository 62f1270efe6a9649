import type { Page } from "@playwright/test";
import { plainPicture } from "#server/testing/pictures.ts";
import { FRAME_KEY } from "#web/browser/worker-protocol.ts";
import { expectAccessible } from "../../support/accessibility.ts";
import { signIn } from "../../support/accounts.ts";
import { test } from "../../support/connection.ts";
import { expect } from "../../support/fixtures.ts";
import { followInFooter } from "../../support/footer.ts";
import { asMerchant, deliverOrder, openAdmin } from "../../support/merchant.ts";
import { choosePreference, openPreferences, saverSwitch } from "../../support/preferences.ts";
import { editProduct, publishProduct } from "../../support/products.ts";
import { CONNECTION_ERRORS, expectSaved, readCaches, savedMark, savedPaths } from "../../support/saved.ts";
import {
  callApi,
  cartLink,
  fillCart,
  heading,
  hydrated,
  orderCart,
  RICE,
  searchField,
  signalReturns,
  total,
  visit,
} from "../../support/shopping.ts";

test.use({ serviceWorkers: "allow" });
test.beforeEach(({ allowConsoleError }) => allowConsoleError(CONNECTION_ERRORS));

const addButton = (page: Page) =>
  page
    .getByRole("main")
    .getByRole("button", { name: /^Añadir/ })
    .first();

test("pages seen in any way open in any way with no connection, with their age and pictures", async ({
  page,
  context,
  connection,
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

  connection.cut();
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

  connection.answer503();
  const tab = await context.newPage();
  await tab.goto("/shop?view=list");
  await expect(savedMark(tab)).toBeVisible();
  await expect(cartLink(tab)).toHaveAccessibleName(/2 artículos/);
  await tab.goto("/about");
  await expect(heading(tab)).toHaveText("Sin conexión");
  await expect(cartLink(tab)).toBeVisible();

  connection.restore();
  await signalReturns(tab);
  await expect(heading(tab)).not.toHaveText("Sin conexión");
  await hydrated(tab);
  await expect(savedMark(tab)).toBeHidden();
});

test("on a connection that hangs a copy opens, and gives way to today's page when the connection is back", async ({
  page,
  connection,
  store,
}) => {
  const { id } = await publishProduct(store, "Guarapo", { price: 200 });
  await visit(page, "/products/guarapo");
  await page.getByRole("main").getByRole("link", { name: "Tienda" }).click();
  await expectSaved(page, "/products/guarapo", "/shop");
  await editProduct(store, id, { price: 350 });

  connection.hang();
  await page.goBack();
  await expect(savedMark(page)).toBeVisible();
  await page.reload();
  await expect(savedMark(page)).toBeVisible();
  await expect(page.getByRole("main")).toContainText("$2.00");

  connection.restore();
  await expect(savedMark(page)).toBeHidden();
  await expect(page.getByRole("main")).toContainText("$3.50");
  expect(await savedPaths(page)).toContain("/products/guarapo");
});

test("in data saver a copy still opens, its switches wait for the connection, and the next page saves data again", async ({
  page,
  context,
  connection,
}) => {
  await visit(page, "/shop");
  await expectSaved(page, "/shop");
  await context.addCookies([{ name: "data-saver", value: "on", url: connection.url }]);
  connection.cut();
  await page.reload();
  await expect(savedMark(page)).toBeVisible();
  await expect(saverSwitch(page)).toBeChecked();
  await choosePreference(page, "English");
  await expect(page.getByText("hace falta conexión")).toBeVisible();

  connection.restore();
  await signalReturns(page);
  await expect(savedMark(page)).toBeHidden();
  await page.getByRole("main").locator("a[href^='/products/']").last().click();
  await expect(page.locator("html[data-saver] #buy")).toBeVisible();
});

async function saveCatalog(page: Page): Promise<void> {
  await followInFooter(page, /^(Comprar sin conexión|Shop offline)$/);
  await expect(page.getByText(/^\d+ product\w+: \d+ kB/)).toBeVisible();
  await page.getByRole("button", { name: /^(Guardar el catálogo|Save the catalogue)$/ }).click();
  await expect(
    page.getByText(/^(Catálogo guardado hace un momento|Catalogue saved a moment ago)/),
  ).toBeVisible();
  await expectSaved(page, CATALOG, "/checkout");
}

const CATALOG = "/api/catalog/offline";
const savedText = async (page: Page): Promise<string> => Object.values(await readCaches(page)).join();

test("a saved catalogue is browsed, searched and bought from with no connection", async ({
  page,
  connection,
}) => {
  const searched = "/shop?search=puerco&order=cheapest&min=100";
  const online = await (await page.request.get(searched.replace("shop", "api/products-for-store"))).json();
  await visit(page, "/cart");
  await saveCatalog(page);
  await expectAccessible(page);
  expect(connection.calls.filter((call) => call.includes("app-icons"))).toEqual([]);

  connection.cut();
  const cards = page.getByRole("main").getByRole("heading").getByRole("link");
  await page.goto("/");
  await expect(savedMark(page)).toBeVisible();
  await expect(cards.first()).toBeVisible();
  await page.goto("/shop?page=2");
  await expect(cards).toHaveCount(10);
  await searchField(page).fill("frigoles negro");
  await expect(page.getByRole("listbox").getByRole("option")).toHaveText([
    "Frijoles negros 2 lb",
    "Combo familiar",
  ]);
  await page.goto(searched);
  await expect(cards).toHaveText(online.data.data.map(({ name }: { name: string }) => name));
  await cards.first().click();
  await expect(heading(page)).toHaveText(online.data.data[0].name);
  await addButton(page).click();
  await page.goto("/checkout");
  await expect(page.getByRole("main")).toContainText(online.data.data[0].name);

  await page.goto("/offline");
  await page.getByRole("button", { name: "Borrarlo" }).click();
  await expect.poll(() => savedPaths(page)).not.toContain(CATALOG);
});

test("a change of currency or language fetches the catalogue again, and never shows the old one", async ({
  page,
  context,
  connection,
}) => {
  await visit(page, "/shop");
  await saveCatalog(page);
  expect(await savedText(page)).toContain('"currency":"USD"');

  const tab = await context.newPage();
  await visit(tab, "/cart");
  // On a busy machine it opens as a copy, which takes no change of currency.
  await expect(savedMark(tab)).toBeHidden();
  await openPreferences(tab);
  await context.route(CATALOG, (route) => route.abort());
  await tab.getByRole("button", { name: /^CUP/ }).click();
  await expect(tab.getByText("Tu catálogo guardado está en otra moneda")).toBeVisible();
  expect(await savedPaths(tab)).not.toContain("/shop");
  await expectSaved(tab, CATALOG);
  connection.cut();
  await tab.goto("/shop");
  await expect(heading(tab)).toHaveText("Sin conexión");

  await page.close();
  await context.unrouteAll();
  connection.restore();
  await signalReturns(tab);
  await expect(tab.getByText("ahora está en español y en CUP")).toBeVisible();
  expect((await readCaches(tab))[`catalog-1 ${CATALOG}`]).toContain('"currency":"CUP"');

  await expect(savedMark(tab)).toBeHidden();
  await choosePreference(tab, "English");
  await expect(tab.getByText("it is now in English and in CUP")).toBeVisible();
  expect((await readCaches(tab))[`catalog-1 ${CATALOG}`]).toContain('"language":"en"');
});

test("nobody's details outlive their session, however it ends", async ({ page, context }) => {
  async function logOutBy(method: "submit" | "requestSubmit"): Promise<void> {
    const form = page.locator("form[action='/logout']").first();
    await form.evaluate((element: HTMLFormElement, name) => element[name](), method);
    // The copies are erased before the logout is sent, so they cannot tell that it is over.
    await expect(page).toHaveURL("/");
    await expectSaved(page, "/");
  }
  const endings: Record<string, () => Promise<unknown>> = {
    "a plain form": () => logOutBy("submit"),
    "a script": () => logOutBy("requestSubmit"),
    // `callApi` goes round the worker, which learns of it from the next reply.
    "a deletion elsewhere": async () => {
      await callApi(page, "DELETE", "/api/user/account");
      await followInFooter(page, "Tienda");
      await expect(page).toHaveURL("/shop");
    },
    "its cookie's end": async () => {
      await context.clearCookies({ name: "session" });
      await page.goto("/cart");
    },
  };
  const details = () => savedText(page).catch(() => "@example.com, while the page changes");
  for (const [how, end] of Object.entries(endings)) {
    const { email } = await signIn(page);
    await visit(page, "/profile");
    await expectSaved(page, "/profile");
    expect(await details()).toContain(email);
    await end();
    await expect
      .poll(details, { message: how, intervals: [100] })
      .not.toMatch(/[\da-f]{8}@example.com|page changes/);
  }
});

test("the back office, a password reset and writes are never saved", async ({ page, store }) => {
  const { email } = await signIn(page);
  await callApi(page, "POST", "/api/forgot-password", { email });
  const [mail] = await store.mailbox(email);
  const resetPath = new URL(mail?.links[0] ?? "").pathname;
  await visit(page, resetPath);
  await expectSaved(page);
  expect((await savedPaths(page)).join() + (await savedText(page))).not.toContain(resetPath.split("/").pop());
  await openAdmin(page, store, "/admin");
  await page.locator("a[href='/admin/orders']:visible").first().click();
  await expect(page).toHaveURL("/admin/orders");
  await visit(page, "/shop");
  await addButton(page).click();
  await expectSaved(page, "/shop", "/checkout");

  const pages = (await savedPaths(page)).filter((path) => !/^\/(assets|media)\/|\.svg$/.test(path));
  expect(pages.sort()).toEqual(["/app-shell", "/checkout", "/saved-frame", "/shop"]);
});

test("a new release takes over, keeps the catalogue, and leaves none of the old code", async ({
  page,
  connection,
}) => {
  await visit(page, "/shop");
  await saveCatalog(page);
  const entries = async (): Promise<string> => Object.keys(await readCaches(page)).join(" ");
  const old = String(/pages-(\w+)/.exec(await entries())?.[1]);

  connection.pretendRelease(old, "0123abcd");
  await visit(page, "/cart");
  await expect.poll(entries).toContain("pages-0123abcd /checkout");
  // The new worker saves while it waits for the old one to fall idle, and erases only when it takes over.
  await expect.poll(async () => (await entries()) + (await savedText(page))).not.toContain(old);
  await expectSaved(page);

  connection.cut();
  await page.goto("/products/arroz-blanco-1-kg");
  await expect(heading(page)).toHaveText("Arroz blanco 1 kg");
});

test("the styles that came in the first page serve later pages and copies, with no download", async ({
  page,
  connection,
  store,
}) => {
  await visit(page, "/shop");
  await expectSaved(page, "/shop");
  await visit(page, "/cart");
  const path = String(await page.locator("link[rel=stylesheet]").getAttribute("href"));
  const kept = await page.evaluate(async (file) => (await fetch(file)).text(), path);
  expect(kept).toBe(await (await fetch(store.url + path)).text());
  expect(connection.calls.filter((call) => call.endsWith(".css"))).toEqual([]);

  connection.cut();
  await page.goto("/shop");
  await expect(savedMark(page)).toBeVisible();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 250, 241)");
});

test("only the newest pages are kept", async ({ page }) => {
  await visit(page, "/shop");
  await expectSaved(page, "/shop");
  await page.evaluate(async () => {
    const cache = await caches.open(String((await caches.keys()).find((name) => name.startsWith("pages-"))));
    for (let number = 2; number <= 60; number++) await cache.put(`/shop?page=${number}`, new Response("{}"));
  });
  await visit(page, "/");
  await expect.poll(() => savedPaths(page)).not.toContain("/shop");
  await expectSaved(page, "/", "/shop?page=2", "/app-shell");
});

test("no saved copy keeps a guest's open order, which may be paid or hidden by then", async ({ page }) => {
  await fillCart(page, { [RICE]: 1 });
  const { order_url } = await orderCart(page);
  await visit(page, "/shop");
  await expect(page.locator(`a[href="${order_url}"]`)).toBeVisible();
  await expectSaved(page, "/shop", FRAME_KEY);
  expect(JSON.stringify(await readCaches(page))).not.toContain(order_url);
});

test("a saved copy of an order says who received it, and no cache keeps the photo", async ({
  page,
  store,
  connection,
}) => {
  await fillCart(page, { [RICE]: 1 });
  const { order_url, payform } = await orderCart(page);
  const { id } = payform.transaction;
  await deliverOrder(store, id);
  await asMerchant(store, "PUT", `/orders/${id}/received-by`, { received_by: "Caridad" });
  await asMerchant(store, "POST", `/deliveries/${id}/photo`, await plainPicture("teal"));
  await visit(page, order_url);
  const photo = page.getByRole("img", { name: "Foto de la entrega" });
  await expect(photo).toHaveJSProperty("naturalWidth", 8);
  await expectSaved(page, order_url);
  expect((await savedPaths(page)).filter((path) => path.includes("/pictures/"))).toEqual([]);

  connection.cut();
  await page.reload();
  await expect(page.getByRole("region", { name: "Entregado" })).toContainText(
    /Caridad.*La foto no se pudo cargar/,
  );
  await expect(photo).toBeHidden();
});
