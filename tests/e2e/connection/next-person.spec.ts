import type { BrowserContext, Page } from "@playwright/test";
import { DAY } from "#domain/time/durations.ts";
import { signIn } from "../../support/accounts.ts";
import { test } from "../../support/connection.ts";
import { follow, press, toNextPage } from "../../support/controls.ts";
import { SCRIPT_MODES } from "../../support/depth.ts";
import { expect } from "../../support/fixtures.ts";
import { showWholeHeader } from "../../support/preferences.ts";
import { CONNECTION_ERRORS, expectSaved, readCaches, stored } from "../../support/saved.ts";
import {
  callApi,
  cartLink,
  checkoutField,
  completeCheckout,
  expectPlaced,
  fillCart,
  fillCheckout,
  heading,
  hydrated,
  orderCart,
  placeOrder,
  RICE,
  signalReturns,
  visit,
} from "../../support/shopping.ts";

/** What whoever picks up the phone next can see and do. */

const PERSONAL = /Yanet|Zoila|62041512334|Calle Secreta/;

test.beforeEach(({ allowConsoleError }) => allowConsoleError(CONNECTION_ERRORS));

const loginLink = (page: Page) => page.getByRole("banner").getByRole("link", { name: "Entrar", exact: true });

async function logOut(page: Page) {
  await showWholeHeader(page);
  await page.locator("summary", { hasText: "Mi cuenta" }).click();
  await press(page, "Cerrar sesión");
}

/** A user with a saved beneficiary and rice in the cart. */
async function signInWithBeneficiary(page: Page) {
  await signIn(page);
  await callApi(page, "PUT", "/api/user/profile", {
    last_name: "Pérez",
    phone: "52345678",
    address: "Obispo 12",
  });
  await callApi(page, "POST", "/api/beneficiaries", {
    name: "Zoila",
    last_name: "Soto",
    phone_number: "51234567",
    email: "zoila@example.com",
    identifier: "62041512334",
  });
  await fillCart(page, { [RICE]: 1 });
}

/** Gives a function that asks the store, with today's session cookie alone, whether it still honours it. */
async function watchSession(context: BrowserContext, storeUrl: string): Promise<() => Promise<boolean>> {
  const Cookie = `session=${(await context.cookies()).find(({ name }) => name === "session")?.value}`;
  return async () => (await fetch(`${storeUrl}/api/user`, { headers: { Cookie } })).ok;
}

for (const scripts of SCRIPT_MODES) {
  test.describe(`with scripts ${scripts ? "on" : "off"}`, () => {
    // A gateway leads back to the store's own address, and not to the connection's.
    test.use({ javaScriptEnabled: scripts, baseURL: ({ store }, use) => use(store.url) });

    test("no screen of a signed-in buyer has the private link, and Back after a logout shows nothing", async ({
      page,
    }) => {
      await signInWithBeneficiary(page);
      const seen: string[] = [];
      const note = async () => seen.push(page.url(), await page.content(), scripts ? await stored(page) : "");
      await visit(page, "/checkout", { scripts });
      await completeCheckout(page, { address: "Calle Secreta 1" });
      await page.getByRole("radio", { name: /^QvaPay/ }).check();
      if (!scripts) await press(page, "Ver el total con envío");
      await placeOrder(page);
      if (!scripts) await follow(page, "Pagar con QvaPay");
      await expect(page).toHaveURL(/simulators/);
      await note();
      await press(page, "Pagar");
      await expect(page.getByText("Pago recibido")).toBeVisible();
      await note();
      await visit(page, "/orders", { scripts });
      await note();
      const { order_url } = (await (await page.request.get("/api/orders/my")).json()).data.data[0];
      await visit(page, order_url, { scripts });
      await expect(page.getByRole("main")).toContainText("Calle Secreta");
      await note();
      expect(seen.join()).not.toContain(order_url.split("/").pop());

      await logOut(page);
      await expect(loginLink(page)).toBeVisible();
      // With something in the cart, a checkout that is sent again has a form to fill.
      await fillCart(page, { [RICE]: 1 });
      const history = await page.context().newCDPSession(page);
      const { entries } = await history.send("Page.getNavigationHistory");
      for (const { id, url } of entries.slice(1, -1).reverse()) {
        await toNextPage(page, () => history.send("Page.navigateToHistoryEntry", { entryId: id }));
        // The answer to a form is not kept, and the browser offers to send it again.
        if (page.url().startsWith("chrome-error")) await page.reload();
        expect(await page.content(), url).not.toMatch(PERSONAL);
      }
      // The mail's link may be in the history from before the login.
      await visit(page, order_url, { scripts });
      await expect(page.getByRole("main")).toContainText("Este pedido es de una cuenta");
      expect(await page.content()).not.toMatch(PERSONAL);
      await page.context().clearCookies();
      await visit(page, order_url, { scripts });
      await expect(page.getByRole("main")).toContainText("Calle Secreta");
    });
  });
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  async function saveUsersPages(page: Page) {
    await signInWithBeneficiary(page);
    await orderCart(page, { beneficiary_name: "Zoila", address: "Calle Secreta 1" });
    await fillCart(page, { [RICE]: 1 });
    const paths = [`/products/${RICE}`, "/profile", "/checkout"];
    for (const path of paths) {
      await visit(page, path);
      await expectSaved(page, path);
    }
    await completeCheckout(page, { address: "Calle Secreta 2" });
  }

  async function expectNothingPersonal(page: Page) {
    await expect(loginLink(page)).toBeVisible();
    await hydrated(page);
    await expect(cartLink(page)).toContainText("0 artículos");
    expect(await page.content()).not.toMatch(PERSONAL);
    await expect.poll(async () => Object.values(await readCaches(page)).join()).not.toMatch(PERSONAL);
  }

  async function fillGuestsCheckout(page: Page) {
    await visit(page, `/products/${RICE}`);
    await press(page.locator("#buy"), "Añadir al carrito");
    await visit(page, "/checkout");
    await expect(checkoutField(page, "address")).toHaveValue("");
    expect(await page.content()).not.toMatch(PERSONAL);
  }

  test("with no connection, a session's end leaves a guest's store", async ({
    page,
    context,
    connection,
  }) => {
    const endings = [
      async () => {
        // What closing the browser does.
        for (const { name, expires } of await context.cookies())
          if (expires < 0) await context.clearCookies({ name });
        await page.reload();
      },
      async () => {
        await context.clock.setFixedTime(Date.now() + 3 * DAY);
        await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
      },
    ];
    for (const end of endings) {
      connection.restore();
      await saveUsersPages(page);
      connection.cut();
      await placeOrder(page);
      await expect(heading(page)).toHaveText("Pedido sin enviar");
      await end();
      await expectNothingPersonal(page);
      await expect(page.getByText("de una sesión que terminó")).toBeVisible();
      await page.goto("/profile");
      await expectNothingPersonal(page);
      await fillGuestsCheckout(page);
    }
  });

  test("a deletion that cannot be sent leaves the store open, and Back after one that can shows nothing", async ({
    page,
    connection,
  }) => {
    await saveUsersPages(page);
    await visit(page, "/orders");
    await page.getByRole("main").locator("a[href^='/order/my-']").click();
    await expect(page.getByText("Calle Secreta 1")).toBeVisible();
    async function deleteAccount() {
      await visit(page, "/profile");
      await follow(page, "Eliminar la cuenta");
      await press(page, "Sí, eliminarla");
    }
    connection.cut();
    await deleteAccount();
    await expect(page.getByRole("dialog").getByRole("alert")).toBeVisible();
    await visit(page, `/products/${RICE}`);
    await expect(heading(page)).toContainText("Arroz");
    // For all that the browser knows, only the answer was lost.
    expect(Object.values(await readCaches(page)).join()).not.toMatch(PERSONAL);

    connection.restore();
    await deleteAccount();
    await expect(loginLink(page)).toBeVisible();
    const history = await page.context().newCDPSession(page);
    const { entries } = await history.send("Page.getNavigationHistory");
    const earlier = entries.filter(({ url }) => /\/(order|profile|checkout)/.test(url));
    expect(earlier.length).toBeGreaterThan(2);
    for (const { id } of earlier.reverse()) {
      await history.send("Page.navigateToHistoryEntry", { entryId: id });
      await expect(page).toHaveURL(/\/(login|checkout|cart)/);
      await expect(page.locator("html")).not.toContainText(PERSONAL);
    }
  });

  for (const fault of ["cut", "hang"] as const) {
    test(`a logout needs no connection (${fault}), and the next person's order is the only one sent`, async ({
      page,
      context,
      store,
      connection,
    }) => {
      await saveUsersPages(page);
      const isHonoured = await watchSession(context, store.url);
      const other = await context.newPage();
      await visit(other, "/cart");
      connection.cut();
      await placeOrder(page);
      await expect(heading(page)).toHaveText("Pedido sin enviar");
      connection[fault]();
      page.once("dialog", (dialog) => dialog.accept());
      await logOut(page);
      await expect(page.getByText("Cerraste la sesión")).toBeVisible();
      await expectNothingPersonal(page);
      expect(await stored(page)).not.toMatch(PERSONAL);
      await expectNothingPersonal(other);
      await other.close();

      connection.restore();
      connection.cut();
      await fillGuestsCheckout(page);
      await fillCheckout(page);
      await placeOrder(page);
      await expect(heading(page)).toHaveText("Pedido sin enviar");
      const before = connection.calls.length;
      connection.restore();
      await signalReturns(page);
      await expectPlaced(page);
      await expect(page).toHaveURL(/\/order\/[\w-]{24}\?placed/);
      expect(connection.calls.slice(before).filter((call) => call === "POST /api/orders")).toHaveLength(1);
      expect(await isHonoured()).toBe(false);
    });
  }
});

test("with nothing saved, a logout with no connection clears the screen, and the next plain request ends the session", async ({
  page,
  context,
  store,
  connection,
}) => {
  async function expectEnded(isHonoured: () => Promise<boolean>) {
    await page.goto("about:blank");
    expect(await isHonoured()).toBe(true);
    connection.restore();
    expect(await (await page.request.get("/profile")).text()).not.toMatch(PERSONAL);
    expect(await isHonoured()).toBe(false);
  }

  await context.addCookies([{ name: "data-saver", value: "on", url: connection.url }]);
  await signInWithBeneficiary(page);
  let isHonoured = await watchSession(context, store.url);
  await page.goto("/checkout");
  await checkoutField(page, "address").fill("Calle Secreta 1");
  connection.cut();
  await logOut(page);
  await expect(page.getByText("se abrirá sola")).toBeVisible();
  expect((await page.content()) + (await stored(page))).not.toMatch(PERSONAL);
  await expectEnded(isHonoured);

  // The connection drops before the page's scripts have come.
  await context.clearCookies({ name: "data-saver" });
  await signIn(page);
  isHonoured = await watchSession(context, store.url);
  await page.route("/assets/*.js", (route) => route.abort());
  await page.goto("/profile");
  connection.cut();
  await logOut(page);
  await expect(page).toHaveURL(/^chrome-error/);
  await expectEnded(isHonoured);
});

test("the back office logs out though the reply is lost, and its other tabs follow", async ({
  page,
  context,
  store,
  connection,
}) => {
  await callApi(page, "POST", "/api/login", await store.owner());
  await page.setViewportSize({ width: 1280, height: 800 });
  const other = await context.newPage();
  await visit(other, "/admin/orders");
  await visit(page, "/admin");
  const lost = connection.dropReplyTo(/^POST \/api\/logout$/);
  await press(page, "Cerrar sesión");
  await lost;
  await expect(heading(page)).toHaveText("Ya saliste de tu cuenta");
  await expect(other.locator("a[href^='/admin/orders/']")).toHaveCount(0);
  connection.restore();
  await expect(loginLink(page)).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/\/login/);
});

test("on a phone, the back office logs out with no connection", async ({
  page,
  context,
  store,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_INTERNET_DISCONNECTED|Failed to fetch|Error loading route/);
  await callApi(page, "POST", "/api/login", await store.owner());
  await visit(page, "/admin");
  await context.setOffline(true);
  await page.getByRole("link", { name: "Más", exact: true }).click();
  await page.getByRole("button", { name: "Cerrar sesión" }).click();
  await expect(page.getByRole("navigation", { name: "Secciones" })).toBeHidden();
  await context.setOffline(false);
  expect((await page.request.get("/api/admin/orders")).status()).toBe(401);
});
