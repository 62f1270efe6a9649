import type { Locator, Page } from "@playwright/test";
import { expectAccessible } from "../../support/accessibility.ts";
import { signIn } from "../../support/accounts.ts";
import { test as connectionTest } from "../../support/connection.ts";
import { pressByPart } from "../../support/controls.ts";
import { expect, test } from "../../support/fixtures.ts";
import { choosePreference, saverSwitch } from "../../support/preferences.ts";
import { routeOnce } from "../../support/route-once.ts";
import { CONNECTION_ERRORS } from "../../support/saved.ts";
import {
  callApi,
  cartLink,
  checkoutField,
  completeCheckout,
  expectFields,
  expectPlaced,
  fillCart,
  fillCheckout,
  hydrated,
  placeOrder,
  searchField,
  TYPED_CHECKOUT,
  visit,
} from "../../support/shopping.ts";

const RICE = "Arroz blanco 1 kg";

/** Grows with the paths that the page asks for. */
function requestsOf(page: Page, pattern: RegExp): string[] {
  const paths: string[] = [];
  page.on("request", (request) => pattern.test(request.url()) && paths.push(new URL(request.url()).pathname));
  return paths;
}

/** Posts to this path get no further until the function that it gives is called. */
async function holdPosts(page: Page, path: string): Promise<() => void> {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(path, (route) =>
    route.request().method() === "POST" ? released.then(() => route.continue()) : route.continue(),
  );
  return release;
}

const tap = (button: Locator, clickCount: number): Promise<void> => button.click({ clickCount });

test.describe("with Save-Data and scripts off", () => {
  test.use({ extraHTTPHeaders: { "Save-Data": "on" }, javaScriptEnabled: false });

  test("it is on until turned off, and a picture is fetched only when tapped", async ({ page }) => {
    const pictures = requestsOf(page, /\/media\//);
    const response = await page.goto("/shop?search=arroz");
    expect(response?.headers().vary).toContain("Save-Data");
    await expect(saverSwitch(page)).toBeChecked();
    expect(pictures).toEqual([]);

    const card = page.getByRole("listitem").filter({ hasText: RICE });
    const before = await card.boundingBox();
    await card.getByText("Ver foto").click();
    await expect.poll(() => pictures).toHaveLength(1);
    expect((await card.boundingBox())?.height).toBe(before?.height);

    await choosePreference(page, "Ahorrar datos");
    await expect(saverSwitch(page)).not.toBeChecked();
    // Chromium drops a made-up Save-Data at a redirect.
    await page.reload();
    await expect(saverSwitch(page)).not.toBeChecked();
    await expect(page).toHaveURL("/shop?search=arroz");
    expect((await card.boundingBox())?.height).toBe(before?.height);
    await expect(card.locator("img")).toBeVisible();

    await page.goto("/products/arroz-blanco-1-kg");
    await expect(page.locator("#buy").getByRole("button")).toHaveText(["Añadir al carrito", "Comprar ahora"]);
  });
});

test.describe("turned on", () => {
  test.beforeEach(({ context, store }) =>
    context.addCookies([{ name: "data-saver", value: "on", url: store.url }]),
  );

  test("the cart changes in place, and says when it could not", async ({ page, allowConsoleError }) => {
    allowConsoleError(/ERR_FAILED|422/);
    const scripts = requestsOf(page, /\.js$/);
    await page.goto("/shop?search=arroz");
    await expectAccessible(page);
    const card = page.getByRole("listitem").filter({ hasText: RICE });
    await card.getByText("Ver foto").click();
    const posted = page.waitForRequest("/cart");
    await page.getByRole("button", { name: `Añadir ${RICE} al carrito` }).click();
    // The rice's id is 1, which is also the value of every other card's button.
    expect((await posted).headers()["x-page-parts"]).toBe(`cart-link ${await card.getAttribute("id")}`);
    const more = page.getByRole("button", { name: `Uno más de ${RICE}` });
    await expect(more).toBeFocused();
    await more.click();
    await expect(cartLink(page)).toContainText("$3.78 USD");
    await expect(card.locator("details")).toHaveAttribute("open");
    expect(scripts).toEqual([expect.stringContaining("/data-saver-")]);

    await routeOnce(page, "/cart", (route) => route.abort());
    await more.click();
    await expect(page.getByText("La tienda no respondió")).toBeVisible();

    await page.goto("/products/arroz-blanco-1-kg");
    await page.getByRole("textbox", { name: "Cantidad" }).fill("muchos");
    await page.locator("#buy").getByRole("button", { name: "Añadir al carrito" }).click();
    await expect(page.getByRole("textbox", { name: "Cantidad" })).toHaveAttribute("aria-invalid", "true");

    await cartLink(page).click();
    await page.getByRole("button", { name: `Uno menos de ${RICE}` }).click();
    await expect(page.getByTestId("total")).toHaveText("$1.89 USD");
  });

  test("every quick tap on a stepper counts, however slow the connection", async ({ page }) => {
    await fillCart(page, { "arroz-blanco-1-kg": 1 });
    for (const [path, name, taps, total] of [
      ["/shop?search=arroz", "más", 4, 5],
      ["/cart", "menos", 3, 2],
    ] as const) {
      await page.goto(path);
      const answer = await holdPosts(page, "/cart");
      await tap(page.getByRole("button", { name: `Uno ${name} de ${RICE}` }), taps);
      await expect(page.locator("output")).toHaveText(`${total}`);
      answer();
      await expect(cartLink(page)).toContainText(`${total} artículos`);
    }

    await page.goto("/products/arroz-blanco-1-kg");
    const form = page.locator("#buy");
    await tap(form.getByRole("button", { name: "Uno más" }), 3);
    await form.getByRole("button", { name: "Uno menos" }).click();
    await expect(form).toContainText("$5.67 USD");
    await form.getByRole("button", { name: "Añadir al carrito" }).click();
    await expect(cartLink(page)).toContainText("5 artículos");
  });

  connectionTest(
    "with no connection or a lost reply a form stays, and sent again it acts once",
    async ({ page, connection, allowConsoleError }) => {
      allowConsoleError(CONNECTION_ERRORS);
      await signIn(page);
      await page.goto("/products/arroz-blanco-1-kg");
      void connection.dropReplyTo(/^POST \/products/);
      await pressByPart(page, "Comprar ahora");
      await expect(page.getByText("La tienda no respondió")).toBeVisible();
      connection.restore();
      await pressByPart(page, "Comprar ahora");
      await expect(page.getByTestId("total")).toHaveText("$1.89 USD");

      await page.goto("/checkout");
      await completeCheckout(page, {
        last_name: "Pérez",
        phone: "5",
        buyer_address: "Obispo 12",
        address: "Calle 42",
      });
      await pressByPart(page, "Ver el total con envío");
      await page.getByRole("button", { name: "Confirmar el pedido" }).waitFor();
      const answer = await holdPosts(page, "/checkout");
      await placeOrder(page);
      await checkoutField(page, "address").fill("Calle 44");
      answer();
      await expect(checkoutField(page, "phone")).toBeFocused();
      await page.unrouteAll();
      await checkoutField(page, "phone").fill("52345678");
      for (const breakConnection of [
        () => connection.cut(),
        () => connection.dropReplyTo(/^POST \/checkout/),
      ]) {
        void breakConnection();
        const failed = page.waitForEvent("requestfailed");
        await placeOrder(page);
        await failed;
        await expect(
          page.getByRole("alert").filter({ hasText: "no sabemos si el pedido llegó" }),
        ).toBeInViewport();
        await expectFields(page, { phone: "52345678", address: "Calle 44" });
        connection.restore();
      }
      await placeOrder(page);
      await expectPlaced(page);
      expect((await (await page.request.get("/api/orders/my")).json()).data.total).toBe(1);
    },
  );

  test("a pasted list comes back with its choices", async ({ page }) => {
    await page.goto("/list");
    await page.getByLabel("Tu lista").fill("arroz\naceite");
    await pressByPart(page, "Buscar los productos");
    const dropOil = page.getByRole("group", { name: "aceite" }).getByRole("radio", { name: "No añadir" });
    await dropOil.check();
    await page.reload();
    await expect(page.getByLabel("Tu lista")).toHaveValue("arroz\naceite");
    await pressByPart(page, "Buscar los productos");
    await expect(dropOil).toBeChecked();
    await expect(page.getByTestId("total")).toHaveText("$1.89 USD");
    await page.getByLabel("Cantidad de Arroz blanco").fill("2");
    await pressByPart(page, "Actualizar el total");
    await expect(page.getByTestId("total")).toHaveText("$3.78 USD");
    await pressByPart(page, "Añadir todo");
    await expect(page.getByRole("rowheader")).toHaveText([/Arroz/]);
    await page.goto("/list");
    await expect(page.getByLabel("Tu lista")).toHaveValue("");
  });

  test("a half-filled checkout survives a reload, and is forgotten with its order", async ({ page }) => {
    await fillCart(page, { "arroz-blanco-1-kg": 1 });
    await page.goto("/checkout");
    await fillCheckout(page);
    const key = await checkoutField(page, "order_key").inputValue();
    await page.reload();
    await expectFields(page, { ...TYPED_CHECKOUT, municipality: "Playa", order_key: key });
    await expect(page.getByRole("radio", { name: /Efectivo al recibir/ })).toBeChecked();
    await page.getByRole("button", { name: "Ver el total con envío" }).click();
    await placeOrder(page);
    await expectPlaced(page);
    await page.waitForLoadState();

    await fillCart(page, { "arroz-blanco-1-kg": 1 });
    await page.goto("/checkout");
    await expect(checkoutField(page, "address")).toHaveValue("");
    await expect(checkoutField(page, "order_key")).not.toHaveValue(key);
  });
});

test("switching it on sends the changes that were waiting", async ({ page, allowConsoleError }) => {
  allowConsoleError(/ERR_FAILED/);
  await visit(page, "/shop?search=arroz");
  await page.route("/api/cart-items", (route) => route.abort());
  const failed = page.waitForEvent("requestfailed");
  await page.getByRole("button", { name: `Añadir ${RICE} al carrito` }).click();
  await failed;
  await page.unrouteAll();
  const sent = requestsOf(page, /\/api\/cart-items/);
  await choosePreference(page, "Ahorrar datos");
  await expect(saverSwitch(page)).toBeChecked();
  await expect(cartLink(page)).toContainText("$1.89 USD");
  expect(sent).toHaveLength(1);
});

test("a change that still waits goes before a form, and does not undo it", async ({
  page,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED/);
  await fillCart(page, { "arroz-blanco-1-kg": 3 });
  await visit(page, "/cart");
  await page.route("/api/cart-items", (route) => route.abort());
  await pressByPart(page, "Uno menos de Arroz");
  await choosePreference(page, "Ahorrar datos");
  await expect(saverSwitch(page)).toBeChecked();
  await expect(page.getByText("Guardamos el cambio")).toBeVisible();
  // Sent before the tap, the change would reload the page, and the tap would start from 2.
  const release = await holdPosts(page, "/api/cart-items");
  await pressByPart(page, "Uno más de Arroz");
  release();
  await expect(cartLink(page)).toContainText("4 artículos");
  expect(await page.evaluate(() => JSON.parse(localStorage["shopping-cart"]).pending)).toEqual([]);
});

test("it gives way to an order that is waiting to be sent", async ({ page, allowConsoleError }) => {
  allowConsoleError(/ERR_FAILED/);
  await fillCart(page, { "arroz-blanco-1-kg": 1 });
  await visit(page, "/checkout");
  await fillCheckout(page);
  await page.route("/api/orders", (route) => route.abort());
  await placeOrder(page);
  await expect(page.locator("#waiting")).toBeVisible();
  await choosePreference(page, "Ahorrar datos");
  await expect(page.getByText("Apagamos el ahorro de datos")).toBeVisible();
  await expect(page.locator("#waiting")).toBeVisible();
  await expect(saverSwitch(page)).not.toBeChecked();
});

test("without it, scripts wait for the first screen's picture, but not after a tap or for ever", async ({
  page,
}) => {
  const scripts = requestsOf(page, /\.js$/);
  await page.route("/media/*", () => {});
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  for (const release of [() => searchField(page).click(), () => page.clock.runFor(2500)]) {
    await page.goto("/", { waitUntil: "domcontentloaded" });
    await expect(page.locator("link[rel=modulepreload]")).toHaveCount(0);
    await release();
    await expect(page.locator("link[rel=modulepreload][href*='/es-']")).toHaveCount(1);
    await page.evaluate(() => localStorage.removeItem("scripts"));
  }
  await page.clock.resume();
  await hydrated(page);
  expect(scripts).not.toEqual([]);
});

test("a chosen beneficiary and their typed address come along into data saver", async ({ page }) => {
  await signIn(page);
  const person = { name: "Cary", last_name: "Díaz", phone_number: "51234567", identifier: "62041512334" };
  await callApi(page, "POST", "/api/beneficiaries", { ...person, email: "cary@example.com" });
  await fillCart(page, { "arroz-blanco-1-kg": 1 });
  await visit(page, "/checkout");
  const cary = page.getByRole("button", { name: /^Cary Díaz/ });
  await cary.click();
  await completeCheckout(page, { address: "Calle 8 #12" });
  await choosePreference(page, "Ahorrar datos");
  await expect(page.locator("html[data-saver]")).toBeAttached();
  await expect(cary).toHaveAttribute("aria-pressed", "true");
  await expectFields(page, { address: "Calle 8 #12", municipality: "Playa" });
});
