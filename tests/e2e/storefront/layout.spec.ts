import type { Locator } from "@playwright/test";
import type { AdminSettings } from "#contract/admin/settings.ts";
import { expectAccessible } from "../../support/accessibility.ts";
import { SCRIPT_MODES } from "../../support/depth.ts";
import { expect, test } from "../../support/fixtures.ts";
import { asMerchant } from "../../support/merchant.ts";
import { choosePreference, openPreferences } from "../../support/preferences.ts";
import { publishProduct } from "../../support/products.ts";
import { callApi, cartLink, fillCart, hydrated, searchField, total, visit } from "../../support/shopping.ts";

test("the header is fixed after 150 px, where search opens over the page", async ({ page }) => {
  await visit(page, "/shop");
  await page.evaluate(() => scrollTo(0, 151));
  await expect(cartLink(page)).toBeInViewport({ ratio: 1 });
  await page.evaluate(() => scrollTo(0, 150));
  await expect(cartLink(page)).not.toBeInViewport();

  await page.evaluate(() => scrollTo(0, 600));
  await searchField(page).click();
  await page.keyboard.type("piña");
  const category = page.getByRole("combobox", { name: "Categoría" });
  await category.click({ trial: true });
  await category.selectOption("Bebidas");
  await page.getByRole("button", { name: "Buscar", exact: true }).click();
  await expect(page.getByRole("main").getByRole("heading", { level: 3 })).toHaveText(["Jugo de piña 1 L"]);
});

test("the header is 150 px at most, with a long name whole beside a six-digit total", async ({
  page,
  store,
}) => {
  const settings = async () =>
    ((await asMerchant(store, "GET", "/settings")) as { data: AdminSettings }).data.store;
  const rename = async (name: string) =>
    asMerchant(store, "PUT", "/settings/store", { ...(await settings()), name });
  const before = (await settings()).name;
  await fillCart(page, { [(await publishProduct(store, "Planta eléctrica", { price: 180_000 })).slug]: 1 });
  await callApi(page, "POST", "/api/currencies/change-currency", { currency_short_name: "CUP" });
  await rename("Bodega La Esquina 23");
  await visit(page, "/cart").finally(() => rename(before));

  await expect(cartLink(page)).toContainText(/\d{3},\d{3}\.\d\d\sCUP/);
  await expect(cartLink(page)).toBeInViewport({ ratio: 1 });
  const header = page.getByRole("banner");
  const cutOff = await header
    .getByText("Bodega La Esquina 23")
    .evaluate((name) => [name.scrollWidth - name.clientWidth, name.scrollHeight - name.clientHeight > 3]);
  expect(cutOff).toEqual([0, false]);
  const heightOf = async (part: Locator) => (await part.boundingBox())?.height ?? Number.NaN;
  // A real store has no such note.
  const note = await heightOf(header.getByText("Tienda de demostración"));
  expect((await heightOf(header)) - note).toBeLessThanOrEqual(150);
  expect(await heightOf(page.getByRole("contentinfo"))).toBeLessThanOrEqual(380);
});

test("the phone's menu leads to a category, and closes", async ({ page }) => {
  await visit(page, "/");
  const menu = page.getByRole("navigation", { name: "Menú" });
  await page.locator("summary", { hasText: "Menú" }).click();
  await page.keyboard.press("Escape");
  await expect(menu).toBeHidden();
  await page.keyboard.press("Enter");
  await menu.getByRole("link", { name: "Categorías" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/categorías/i);
  await page.getByRole("main").getByRole("link", { name: "Aseo" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Aseo");
  await expect(menu).toBeHidden();
});

test("the preloader lasts 500 ms and takes no tap; the footer has the store's details", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await visit(page, "/cart");
  await expect(page.getByTestId("preloader")).toHaveCSS("animation-duration", "0.5s");
  await expect(page.getByTestId("preloader")).toHaveCSS("pointer-events", "none");
  const footer = page.getByRole("contentinfo");
  await expect(footer.getByRole("link", { name: "+53 5 1234567" })).toHaveAttribute(
    "href",
    "tel:+5351234567",
  );
  await expect(footer.getByRole("img", { name: /Visa|Mastercard/ })).toHaveCount(2);
  const networks = {
    Facebook: "https://www.facebook.com/",
    Instagram: "https://www.instagram.com/",
    X: "https://x.com/",
  };
  for (const [name, url] of Object.entries(networks))
    await expect(footer.getByRole("link", { name, exact: true })).toHaveAttribute("href", url);
});

test("unknown routes, products and orders get 404, with help in the visitor's language", async ({
  page,
  allowConsoleError,
}) => {
  allowConsoleError(/404/);
  for (const [path, what] of Object.entries({
    "/order/nada": "este pedido",
    "/cart/nada": "este carrito",
    "/no/such/page": "esta página",
    "/products/%00": "este producto",
    "/products/nada": "este producto",
  })) {
    expect((await page.goto(path))?.status()).toBe(404);
    await expect(page).toHaveTitle(/^Unexpected Application Error!/);
    await expect(page.getByText(`No encontramos ${what}`)).toBeVisible();
  }
  await hydrated(page);
  await expectAccessible(page);
  await page.getByRole("search", { name: "Buscar en la tienda" }).locator("input").fill("miel");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("link", { name: "Miel de abejas 350 g" })).toBeVisible();
});

test("a page that cannot be loaded offers a retry", async ({ page, allowConsoleError }) => {
  allowConsoleError(/ERR_FAILED/);
  await visit(page, "/cart");
  await page.route("/api/products-for-store*", (route) => route.abort());
  await page.getByRole("link", { name: "Ir a la tienda" }).click();
  await expect(page.getByText("Error de conexión")).toBeVisible();
  await page.getByRole("link", { name: "Reintentar" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Todos los productos");
});

for (const scripts of SCRIPT_MODES) {
  test.describe(`with scripts ${scripts ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled: scripts });

    test("currency and language change on the same page, which drops its price range", async ({ page }) => {
      await visit(page, "/shop?search=arroz&max=500", { scripts });
      await openPreferences(page);
      await page.getByRole("button", { name: /CUP/ }).click();
      if (scripts) await expect(page.getByText("Moneda cambiada")).toBeVisible();
      await expect(page.locator("#shop-1")).toContainText("926.10 CUP");
      await expect(page).toHaveURL("/shop?search=arroz");

      await choosePreference(page, "English");
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Results for “arroz”");
      await expect(page.locator("#shop-1")).toContainText(/rice.*926\.10\sCUP/i);
      await expect(page.locator("html")).toHaveAttribute("lang", "en");
    });
  });
}

test("a 404 or a 500 from the currency call counts as success; no answer does not", async ({
  page,
  allowConsoleError,
}) => {
  allowConsoleError(/404|500|ERR_FAILED/);
  const choose = async (code: string) => {
    await hydrated(page);
    await openPreferences(page);
    await page.getByRole("button", { name: code }).click();
  };
  await page.goto("/cart");
  for (const [code, status] of Object.entries({ EUR: 404, MLC: 500 })) {
    await page.route("**/change-currency", (route) => route.fulfill({ status }));
    await choose(code);
    await expect(cartLink(page)).toContainText(code);
  }
  await page.route("**/change-currency", (route) => route.abort());
  await choose("CUP");
  await expect(page.getByText("No se pudo cambiar la moneda")).toBeVisible();
});

test.describe("in an English browser", () => {
  test.use({ locale: "en-US" });

  test("the store is in English, unless local storage says Spanish", async ({ page, context }) => {
    await visit(page, "/cart");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Your cart is empty");
    await choosePreference(page, "Español");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Tu carrito está vacío");
    await hydrated(page);
    await context.clearCookies();
    await visit(page, "/cart");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Tu carrito está vacío");
  });
});

test("a screen whose script fails or takes over 120 s offers a retry, and the cart survives", async ({
  page,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED|route module|Failed to fetch dynamically|Script timed out/);
  const failure = page.getByRole("heading", { name: "No se pudo cargar la página" });
  await fillCart(page, { "arroz-blanco-1-kg": 1 });
  await page.clock.install({ time: 0 });
  await visit(page, "/shop");
  await page.route("/assets/cart-*.js", (route) => route.abort());
  await cartLink(page).click();
  await expect(failure).toBeVisible();
  await page.unrouteAll();
  await page.getByRole("link", { name: "Reintentar" }).click();
  await expect(total(page)).toHaveText("$1.89 USD");

  await hydrated(page);
  await page.clock.pauseAt(3_600_000);
  await page.route("/assets/product-*.js", () => {});
  const asked = page.waitForRequest("/assets/product-*.js");
  await page.getByRole("link", { name: "Arroz blanco 1 kg" }).click();
  await asked;
  await page.clock.runFor(119_999);
  await expect(failure).toBeHidden();
  await page.clock.runFor(1);
  await expect(failure).toBeVisible();
});

test("a change of currency in one tab reaches the other", async ({ page, context }) => {
  await fillCart(page, { "arroz-blanco-1-kg": 1 });
  const other = await context.newPage();
  await visit(other, "/cart");
  await visit(page, "/shop");
  await openPreferences(page);
  await page.getByRole("button", { name: /CUP/ }).click();
  await expect(total(other)).toHaveText("926.10 CUP");
});

test("20 toasts are kept at most, a success for 2000 ms and an error for 4000 ms", async ({
  page,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED/);
  const toasts = (type: string) => page.locator(`[role=status] > [data-type=${type}]`);
  await page.clock.install({ time: 0 });
  await visit(page, "/shop");
  await page.clock.pauseAt(3_600_000);
  await page.route("**/change-currency", (route) => route.abort());
  for (let presses = 0; presses < 20; presses++)
    await page.locator("button[value=CUP]").dispatchEvent("click");
  await expect(toasts("error")).toHaveCount(20);
  await page.getByRole("button", { name: "Añadir Arroz blanco" }).dispatchEvent("click");
  await expect(toasts("success")).toHaveCount(1);

  for (const [milliseconds, successes, errors] of [
    [1999, 1, 19],
    [1, 0, 19],
    [1999, 0, 19],
  ] as const) {
    await page.clock.runFor(milliseconds);
    await expect(toasts("success")).toHaveCount(successes);
    await expect(toasts("error")).toHaveCount(errors);
  }
  await page.clock.runFor(1);
  await expect(toasts("error")).not.toHaveCount(19);
  // Each toast that leaves sets the others' timers again, which a paused clock puts a little later.
  await page.clock.runFor(10);
  await expect(toasts("error")).toHaveCount(0);
});
