import type { Page } from "@playwright/test";
import { expectAccessible } from "../../support/accessibility.ts";
import { pressByPart } from "../../support/controls.ts";
import { SCRIPT_MODES } from "../../support/depth.ts";
import { expect, test, warningsOf } from "../../support/fixtures.ts";
import { editProduct, publishProduct, setStock } from "../../support/products.ts";
import { routeOnce } from "../../support/route-once.ts";
import {
  callApi,
  cartLink,
  fillCart,
  hydrated,
  RICE,
  signalReturns,
  total,
  visit,
} from "../../support/shopping.ts";

async function serverQuantities(page: Page) {
  const { data } = await (await page.request.get("/api/cart-items")).json();
  return data.map(({ quantity }: { quantity: number }) => quantity);
}

test("adding increases a line, the minus stops at 1, and each change is confirmed", async ({ page }) => {
  await visit(page, `/products/${RICE}`);
  await expect(page.getByRole("button", { name: "Uno menos de Arroz" })).toBeDisabled();
  await pressByPart(page, "Uno más de Arroz");
  await expect(page.locator("#buy")).toContainText("Subtotal $3.78 USD");
  await pressByPart(page, "Añadir al carrito");
  await expect(page.getByText("Producto añadido al carrito")).toBeVisible();
  await pressByPart(page, "Añadir al carrito");
  await expect(page.getByText("Carrito actualizado")).toBeVisible();
  expect(await serverQuantities(page)).toEqual([4]);

  await cartLink(page).click();
  await expect(total(page)).toHaveText("$7.56 USD");
  for (let presses = 0; presses < 3; presses++) await pressByPart(page, "Uno menos de Arroz");
  await expect(page.getByRole("button", { name: "Uno menos de Arroz" })).toBeDisabled();
  await pressByPart(page, "Quitar Arroz");
  await expect(page.getByText("Producto quitado del carrito")).toBeVisible();
  expect(await serverQuantities(page)).toEqual([]);
});

test("a change made with no connection shows at once, survives a reload, and is sent later", async ({
  page,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED/);
  await visit(page, "/shop");
  await page.route("/api/cart-items", (route) => route.abort());
  await pressByPart(page, "Añadir Arroz blanco");
  await expect(cartLink(page)).toContainText("$1.89 USD");
  await expect(page.getByText("Sin conexión. Guardamos el cambio")).toBeVisible();
  expect(await page.evaluate(() => JSON.parse(localStorage["shopping-cart"]))).toMatchObject({
    version: 1,
    pending: [{ product: { slug: RICE }, quantity: 1 }],
  });

  await page.reload();
  await hydrated(page);
  await expect(cartLink(page)).toContainText("$1.89 USD");
  await page.unroute("/api/cart-items");
  await signalReturns(page);
  await expect.poll(() => serverQuantities(page)).toEqual([1]);
});

test("a failed change is undone, with the message for its kind", async ({ page, allowConsoleError }) => {
  allowConsoleError(/422|500/);
  const warnings = warningsOf(page);
  await fillCart(page, { [RICE]: 2 });
  await visit(page, "/shop");
  await page.route("/api/cart-items{,/*}", (route) =>
    route.request().method() === "GET" ? route.continue() : route.fulfill({ status: 500, json: {} }),
  );
  await pressByPart(page, "Añadir Aceite");
  await expect(page.getByText("No se pudo añadir el producto al carrito")).toBeVisible();
  await pressByPart(page, "Uno más de Arroz");
  await expect(page.getByText("No se pudo actualizar el carrito")).toBeVisible();
  expect(warnings.join()).toContain("Failed to update a quantity");
  await routeOnce(page, "/api/cart-items", (route) =>
    route.fulfill({ status: 422, json: { error: "Hoy no." } }),
  );
  await pressByPart(page, "Uno más de Arroz");
  await expect(page.getByText("Hoy no.")).toBeVisible();
  await cartLink(page).click();
  await pressByPart(page, "Quitar Arroz");
  await expect(page.getByText("No se pudo quitar el producto del carrito")).toBeVisible();
  await expect(total(page)).toHaveText("$3.78 USD");
});

test("the best discount is asked for once, 300 ms after the last change", async ({ page }) => {
  await fillCart(page, { "muslos-de-pollo-10-lb": 1 });
  await page.clock.install({ time: 0 });
  await visit(page, "/cart");
  await page.clock.pauseAt(3_600_000);
  await page.evaluate(() => {
    const send = fetch;
    window.fetch = (path, call) => {
      if (path === "/api/cart-discount") document.title += "!";
      return send(path, call);
    };
  });
  for (let presses = 0; presses < 3; presses++) await pressByPart(page, "Uno más de Muslos");
  await expect(page.getByText("Buscando descuentos…")).toBeVisible();
  await expect.poll(() => page.evaluate(() => JSON.parse(localStorage["shopping-cart"]).pending)).toEqual([]);
  await page.clock.runFor(299);
  expect(await page.title()).toBe("Tu carrito · Jabita");
  await page.clock.runFor(1);
  await expect(total(page)).toHaveText("$44.60 USD");
  expect(await page.title()).toBe("Tu carrito · Jabita!");
});

test("two tabs show the same cart", async ({ page, context }) => {
  const other = await context.newPage();
  await visit(other, "/cart");
  await visit(page, "/shop");
  await pressByPart(page, "Añadir Arroz blanco");
  await expect(total(other)).toHaveText("$1.89 USD");
  await pressByPart(other, "Quitar Arroz");
  await expect(cartLink(page)).toContainText("0 artículos");
});

test("lines say when their price changed or their product is gone, and the rest adds up", async ({
  page,
  store,
}) => {
  const bucket = await publishProduct(store, "Balde", { price: 1000, sale_price: 800 });
  const brush = await publishProduct(store, "Brocha", { price: 400 });
  const padlock = await publishProduct(store, "Candado", { price: 200, stock: 5 });
  await fillCart(page, { balde: 1, brocha: 1, candado: 5 });
  await visit(page, "/shop");
  await editProduct(store, bucket.id, { sale_price: null });
  await editProduct(store, brush.id, { is_published: false });
  await setStock(store, padlock.id, 2);

  await cartLink(page).click();
  await expect(page.getByRole("row", { name: /Balde/ })).toContainText(
    "El precio cambió: antes costaba $8.00.",
  );
  await expect(page.getByRole("row", { name: /Brocha/ })).toContainText("Ya no está a la venta.");
  await expect(page.getByRole("row", { name: /Candado/ })).toContainText("Quedan 2 unidades.");
  await expect(total(page)).toHaveText("$10.00 USD");
  await expectAccessible(page);
  await pressByPart(page, "Llevar 2");
  await expect(total(page)).toHaveText("$14.00 USD");
});

test("a damaged local cart is ignored", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage["shopping-cart"] = '{"version":1,"items":[null],"pending":[{"quantity":"x"},7]}';
  });
  await visit(page, "/cart");
  await expect(page.getByRole("heading", { name: "Tu carrito está vacío" })).toBeVisible();
});

for (const scripts of SCRIPT_MODES) {
  test.describe(`with scripts ${scripts ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled: scripts });

    test("a bad quantity is explained and stays in its field", async ({ page, allowConsoleError }) => {
      allowConsoleError(/422/);
      await visit(page, `/products/${RICE}`, { scripts });
      const quantity = page.getByRole("textbox", { name: "Cantidad" });
      const cases = [
        ["0", /mayor que 0|1 en adelante/],
        ["1.5", /número entero/],
        ["1e12", /9999 o menos|número entero/],
        ["10000", /Cantidad: Debe ser 9999 o menos/],
      ] as const;
      for (const [typed, message] of cases) {
        await quantity.fill(typed);
        await pressByPart(page, "Añadir al carrito");
        await expect(page.getByText(message)).toBeVisible();
        await expect(quantity).toHaveValue(typed);
      }
      await expect(cartLink(page)).toContainText("0 artículos");
    });
  });
}

test("a form posted without its CSRF token changes nothing, and no form leads off the store", async ({
  page,
}) => {
  await page.request.get("/");
  const forged = await page.request.post("/cart", { form: { product_id: 1, quantity: 1 } });
  expect(forged.status()).toBe(419);
  expect(await serverQuantities(page)).toEqual([]);

  for (const _token of ["", "stale"]) {
    const reply = await page.request.post("/preferences", { form: { language: "en", _token } });
    expect(reply.status()).toBe(419);
  }
  const cookies = await page.context().cookies();
  expect(cookies.map(({ name }) => name)).not.toContain("language");

  const _token = cookies.find(({ name }) => name === "XSRF-TOKEN")?.value ?? "";
  for (const return_to of [
    "https://example.com/",
    "//example.com",
    "/\\example.com",
    "/.//example.com",
    "blob:http://store.invalid/x",
  ]) {
    const reply = await page.request.post("/preferences", {
      form: { language: "es", return_to, _token },
      maxRedirects: 0,
    });
    expect(reply.headers().location).toBe("/");
  }
});

test("a page with someone's cart is never for a shared cache", async ({ page, request }) => {
  await fillCart(page, { [RICE]: 3 });
  const own = await page.request.get("/");
  expect(own.headers()["cache-control"]).toContain("private");
  expect(await own.text()).toContain("$5.67");
  expect(await (await request.get("/")).text()).not.toContain("$5.67");
});

test("buying now twice while the cart's page is on its way adds once", async ({ page }) => {
  await fillCart(page, { "arroz-blanco-1-kg": 1 });
  await visit(page, "/products/arroz-blanco-1-kg");
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("/assets/*.js", (route) => released.then(() => route.continue()));
  const buyNow = page.getByRole("button", { name: "Comprar ahora" });
  await buyNow.press("Enter");
  await expect(page.getByText("Carrito actualizado")).toBeVisible();
  await buyNow.press("Enter");
  release();
  await expect(page).toHaveURL("/cart");
  await expect(page.getByRole("main").getByLabel("Cantidad")).toHaveText("2");
});

test("a long cart keeps its total and the way to checkout in view, with what the next discount lacks", async ({
  page,
}) => {
  await fillCart(page, { [RICE]: 1 });
  await visit(page, "/cart");
  await expect(page.getByTestId("goal")).toHaveText("Faltan $38.11 USD para ahorrar $3.00 USD.");
  await pressByPart(page, "Uno más de Arroz");
  await expect(page.getByTestId("goal")).toHaveText("Faltan $36.22 USD para ahorrar $3.00 USD.");

  for (let product_id = 1; product_id <= 12; product_id++)
    await callApi(page, "POST", "/api/cart-items", { product_id, quantity: 1 });
  await visit(page, "/cart");
  for (const top of [0, 700]) {
    await page.evaluate((y) => scrollTo(0, y), top);
    await expect(total(page)).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("link", { name: "Continuar con el pedido" })).toBeInViewport({ ratio: 1 });
  }
});
