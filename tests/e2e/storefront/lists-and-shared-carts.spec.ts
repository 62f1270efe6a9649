import type { Page } from "@playwright/test";
import { expectAccessible } from "../../support/accessibility.ts";
import { signIn } from "../../support/accounts.ts";
import { test as connectionTest } from "../../support/connection.ts";
import { pressByPart } from "../../support/controls.ts";
import { SCRIPT_MODES } from "../../support/depth.ts";
import { expect, test } from "../../support/fixtures.ts";
import { expectEstimate } from "../../support/goods.ts";
import { choosePreference } from "../../support/preferences.ts";
import { routeOnce } from "../../support/route-once.ts";
import { CONNECTION_ERRORS, expectSaved, readCaches, savedPaths, stored } from "../../support/saved.ts";
import {
  callApi,
  cartLink,
  checkoutField,
  fillCart,
  heading,
  hydrated,
  placeOrder,
  TYPED_CHECKOUT,
  total,
  visit,
} from "../../support/shopping.ts";

const LIST =
  "[25/12/26, 3:04 p. m.] Mami: Hola mija\n2 lb de arroz, un pomo de aceite y 9 jabones de baño\n2 zxqw\nfrijoles negros\n12 papas";

for (const javaScriptEnabled of SCRIPT_MODES) {
  test.describe(`with scripts ${javaScriptEnabled ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled });
    const open = (page: Page, path: string) => visit(page, path, { scripts: javaScriptEnabled });

    test("a pasted list is reviewed, corrected and added to the cart", { tag: "@long" }, async ({
      page,
      allowConsoleError,
    }) => {
      await fillCart(page, { "arroz-blanco-1-kg": 1 });
      await open(page, "/cart");
      if (javaScriptEnabled) {
        // This leaves a change waiting, which sets the rice to 1.
        await page.route("/api/cart-items", (route) => route.abort());
        await pressByPart(page, "Uno más de Arroz");
        await pressByPart(page, "Uno menos de Arroz");
      }
      await page.getByRole("main").getByRole("link", { name: "Pegar una lista" }).click();
      await page.getByLabel("Tu lista").fill(LIST);
      if (javaScriptEnabled) {
        await page.reload();
        await expect(page.getByLabel("Tu lista")).toHaveValue(LIST);
      }
      await pressByPart(page, "Buscar los productos");

      const item = (written: string) => page.getByRole("group", { name: written });
      await expect(item("2 lb de arroz").getByText("redondeamos a 1").first()).toBeVisible();
      await expect(page.getByRole("listitem").filter({ hasText: "Hola mija" })).toBeVisible();
      await expect(page.getByRole("heading", { name: "Revisa tu lista" })).toBeInViewport();
      if (javaScriptEnabled) await expectAccessible(page);
      await expect(page.getByText("Hay 2 líneas marcadas")).toBeVisible();
      await expect(item("12 papas").getByText("Revísalo.").first()).toBeVisible();
      await item("12 papas").getByRole("radio", { name: "No añadir" }).check();
      if (javaScriptEnabled) await expect(page.getByText("Hay 1 línea marcada")).toBeVisible();
      await item("aceite").getByRole("radio", { name: "No añadir" }).check();
      await item("frijoles").getByText("Cambiar o buscar otro").click();
      await item("frijoles").getByRole("radio", { name: "Frijoles colorados" }).check();
      await item("frijoles").getByLabel("Cantidad de Frijoles colorados").fill("4");
      await item("zxqw").getByRole("searchbox").fill("café");
      await page.keyboard.press("Enter");
      await expect(item("zxqw").getByRole("radio", { name: "Café molido" })).toBeChecked();
      await expect(page).toHaveURL(/\/list(#.*)?$/);
      await item("jabones").getByLabel("Cantidad de Jabón de baño").fill("30");
      if (!javaScriptEnabled) await pressByPart(page, "Actualizar el total");
      await expect(item("jabones").getByText(/^30 × /)).toBeVisible();
      await expect(page.locator("#list-total")).toContainText("Descuento");
      const reviewed = await total(page).innerText();

      if (javaScriptEnabled) {
        allowConsoleError(/ERR_FAILED/);
        await pressByPart(page, "Añadir todo");
        await expect(page.getByRole("alert")).toContainText("Error de conexión");
        await page.unroute("/api/cart-items");
        await page.reload();
        await expect(item("frijoles").getByLabel("Cantidad de Frijoles colorados")).toHaveValue("4");
        await page.goBack();
        await expect(heading(page)).toHaveText("Tu carrito");
        await page.goForward();
        await expect(item("aceite").getByRole("radio", { name: "No añadir" })).toBeChecked();

        await routeOnce(page, "**/shopping-lists/add", (route) => route.fetch().then(() => route.abort()));
        const lost = page.waitForEvent("requestfailed", (call) => call.url().endsWith("/add"));
        await pressByPart(page, "Añadir todo");
        await lost;
        await expect(page.getByRole("alert")).toContainText("Error de conexión");
      }
      await pressByPart(page, "Añadir todo");
      await expect(page.getByRole("rowheader")).toHaveText([/Arroz/, /Jabón/, /Café/, /colorados/]);
      await expect(page.getByRole("main").getByLabel("Cantidad")).toHaveText(["2", "30", "2", "4"]);
      await expect(cartLink(page)).toContainText("38");
      await expect(heading(page)).toBeInViewport();
      // Less the rice that was there before, the cart costs what the review said.
      await pressByPart(page, "Uno menos de Arroz");
      await expect(total(page)).toHaveText(reviewed);
    });

    test("a relative pays a shared cart, and the next one is told", { tag: "@long" }, async ({
      page,
      context,
      allowConsoleError,
    }) => {
      allowConsoleError(/422|404/);
      await fillCart(page, { "cafe-molido-250-g": 2 });
      await open(page, "/cart");
      await page.getByRole("link", { name: "Enviar a quien paga" }).click();
      await page.getByLabel("Incluir mis datos").check();
      for (const name of ["beneficiary_name", "beneficiary_lastname", "beneficiary_phone", "address"])
        await page.locator(`#share [name=${name}]`).fill(TYPED_CHECKOUT[name] ?? "");
      await page.getByLabel("Municipio").selectOption("La Habana|Playa");
      await pressByPart(page, "Crear el enlace");
      await expect(page.getByLabel("Carné")).toHaveAttribute("aria-invalid", "true");
      await page.getByLabel("Carné").fill("62041512334");
      if (javaScriptEnabled) {
        await open(page, "/cart/share");
        await expect(page.getByLabel("Carné")).toHaveValue("62041512334");
      }
      await pressByPart(page, "Crear el enlace");
      const url = await page.getByText(/\/pay$/).innerText();
      expect(await page.getByRole("link", { name: "WhatsApp" }).getAttribute("href")).toContain(
        encodeURIComponent(url),
      );
      const sender = await context.cookies();

      // The relative is signed in, with a cart and a half-filled checkout of their own.
      await context.clearCookies();
      await signIn(page);
      await fillCart(page, { "arroz-blanco-1-kg": 1 });
      if (javaScriptEnabled) {
        await open(page, "/checkout");
        await checkoutField(page, "province").selectOption("Matanzas");
      }
      await open(page, url);
      await expect(page.getByRole("main")).toContainText("Para Caridad Díaz Soto · Playa");
      expect(
        await page
          .locator("meta[property^=og]")
          .evaluateAll((tags) => tags.map((tag) => tag.outerHTML).join()),
      ).not.toMatch(/Caridad|Café/);
      await pressByPart(page, "Vaciar el mío");
      await expect(checkoutField(page, "beneficiary_ci")).toHaveValue("62041512334");
      await expect(total(page)).toHaveText("$10.20 USD");
      for (const name of ["last_name", "phone", "buyer_address"])
        await checkoutField(page, name).fill(TYPED_CHECKOUT[name] ?? "");
      await page.getByRole("radio", { name: /Efectivo al recibir/ }).check();
      await placeOrder(page);
      await expect(page.getByTestId("reference")).toBeVisible();
      const { orders } = await (await page.request.get("/api/user/data")).json();
      expect(JSON.stringify(orders)).toContain("62041512334");

      await context.clearCookies();
      await open(page, url);
      await expect(page.getByRole("main")).toContainText("Ya se pidió");
      await pressByPart(page, "Pedirlo otra vez");
      await expect(checkoutField(page, "address")).toHaveValue(TYPED_CHECKOUT.address ?? "");
      await expect(page.getByRole("main")).toContainText("se comprará otra vez");

      await context.addCookies(sender);
      await open(page, "/checkout");
      await expect(page.getByRole("main")).toContainText("Ya pidieron el carrito que enviaste");
      await open(page, "/cart");
      await expect(page.getByRole("main")).toContainText("2 × Café molido 250 g");
      await pressByPart(page, "Quitar lo que ya pidieron");
      await expect(heading(page)).toHaveText("Tu carrito está vacío");
      await open(page, "/cart/share");
      await pressByPart(page, "Anular");
      await expect(page.getByText("Enlace anulado")).toBeVisible();
      const response = await page.goto(url);
      expect([response?.status(), response?.headers()["cache-control"]]).toEqual([404, "private, no-store"]);
      await expect(page.getByRole("heading", { name: "Este enlace ya no sirve" })).toBeVisible();
    });
  });
}

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("a list and its choices outlast a change of currency or language", async ({ page }) => {
    await visit(page, "/list", { scripts: false });
    await choosePreference(page, "English");
    await page.getByLabel("Your list").fill("arroz");
    await choosePreference(page, "Español");
    const quantity = page.getByLabel("Cantidad de Arroz blanco");
    await quantity.fill("4");
    await quantity.press("Enter");
    await expect(page.getByText(/^4 × /)).toBeVisible();
    await quantity.fill("3");
    await page.locator("summary", { hasText: "USD" }).click();
    await page.locator("[name=currency][value=CUP]").click();
    await expect(total(page)).toContainText("CUP");
    await expect(quantity).toHaveValue("3");
    await pressByPart(page, "Añadir todo");
    await expect(page.getByRole("main").getByLabel("Cantidad")).toHaveText(["3"]);
  });
});

test("a list's weights take decimals, and its total is an estimate at the tiers that it reaches", async ({
  page,
  allowConsoleError,
}) => {
  allowConsoleError(/422/);
  await visit(page, "/list");
  await page.getByLabel("Tu lista").fill("media libra de queso\n10 cervezas\nun jabón de rosa");
  await pressByPart(page, "Buscar los productos");
  const cheese = page.getByLabel("Cantidad de Queso gouda");
  await expect(cheese).toHaveValue("0.5");
  await expect(page.getByText("10 × $0.55")).toBeVisible();
  await expectEstimate(page, "$9.55 USD");
  await cheese.fill("1.2");
  await expect(page.getByText("Se vende de 0.5 lb en 0.5 lb.")).toBeVisible();
  await pressByPart(page, "Añadir todo");
  await expect(cheese).toHaveAttribute("aria-invalid", "true");
  await cheese.fill("1,5");
  await expectEstimate(page, "$15.75 USD");
  await pressByPart(page, "Añadir todo");
  await expect(page.getByRole("rowheader")).toHaveText([/Queso/, /Cerveza/, /rosa/]);
  await expectEstimate(page, "$15.75 USD");
});

test("a review comes back in a new currency, with its choices", async ({ page }) => {
  await visit(page, "/list");
  await page.getByLabel("Tu lista").fill("arroz");
  await pressByPart(page, "Buscar los productos");
  await page.getByLabel("Cantidad de Arroz blanco").fill("3");
  await page.locator("[name=currency][value=CUP]").first().dispatchEvent("click");
  await expect(total(page)).toContainText("CUP");
  const reviewed = await total(page).innerText();
  await pressByPart(page, "Añadir todo");
  await expect(page.getByRole("main").getByLabel("Cantidad")).toHaveText(["3"]);
  await expect(total(page)).toHaveText(reviewed);
});

test("a list that is corrected after it was added adds all that its review shows", async ({ page }) => {
  await visit(page, "/list");
  await page.getByLabel("Tu lista").fill("2 aceite");
  await pressByPart(page, "Buscar los productos");
  await pressByPart(page, "Añadir todo");
  await expect(heading(page)).toHaveText("Tu carrito");
  await page.goBack();
  await pressByPart(page, "Corregir la lista");
  await page.getByLabel("Tu lista").fill("3 aceite");
  await pressByPart(page, "Buscar los productos");
  await expect(page.getByText(/^3 × /).first()).toBeVisible();
  await pressByPart(page, "Añadir todo");
  await expect(page.getByRole("main").getByLabel("Cantidad")).toHaveText(["5"]);
});

test("a list that is lowered after it was added says what the cart keeps", async ({ page }) => {
  await visit(page, "/list");
  await page.getByLabel("Tu lista").fill("5 aceite\nya tengo arroz");
  await pressByPart(page, "Buscar los productos");
  await expect(page.getByText("Encontramos 1 de 1.")).toBeVisible();
  await expect(page.getByRole("radio", { name: "Arroz blanco" })).toBeHidden();
  await pressByPart(page, "Añadir todo");
  await expect(heading(page)).toHaveText("Tu carrito");
  await page.goBack();
  await page.getByRole("spinbutton").fill("2");
  await pressByPart(page, "Añadir todo");
  await expect(page.getByText("esta lista ya había añadido 5")).toBeVisible();
});

test("a long review keeps its total in sight on a phone, and a fresh visit starts empty", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, "/list");
  await page.getByLabel("Tu lista").fill("arroz, aceite, café, sal, miel, atún");
  await pressByPart(page, "Buscar los productos");
  await expect(page.getByRole("button", { name: "Añadir todo" })).toBeInViewport({ ratio: 1 });
  await expect(page.getByText(await total(page).innerText()).last()).toBeInViewport({ ratio: 1 });
  await visit(page, "/");
  await visit(page, "/list");
  await expect.poll(() => stored(page)).not.toContain("atún");
  await expect(page.getByLabel("Tu lista")).toHaveValue("");
});

test("a pasted list does not reach the next person", async ({ page }) => {
  await signIn(page);
  await visit(page, "/list");
  await page.getByLabel("Tu lista").fill("insulina");
  expect(await stored(page)).toContain("insulina");
  await page
    .locator("form[action='/logout']")
    .first()
    .evaluate((form: HTMLFormElement) => form.requestSubmit());
  await expect(page).toHaveURL("/");
  await page.goBack();
  await hydrated(page);
  await expect(page.getByLabel("Tu lista")).toHaveValue("");
  expect(await stored(page)).not.toContain("insulina");
});

/** Makes a link with the sender's details, and leaves the browser as a new guest. Gives the link's secret. */
async function shareAndLeave(page: Page): Promise<string> {
  const { beneficiary_name, beneficiary_lastname, beneficiary_phone, beneficiary_ci } = TYPED_CHECKOUT;
  const place = { province: "La Habana", municipality: "Playa", address: "Calle 42\r\nfondo" };
  const delivery = { beneficiary_name, beneficiary_lastname, beneficiary_phone, beneficiary_ci, ...place };
  await fillCart(page, { "cafe-molido-250-g": 1 });
  const { url } = (await callApi(page, "POST", "/api/shared-carts", { delivery })) as { url: string };
  await page.context().clearCookies();
  return url.split("/").at(-2) ?? "";
}

async function fillPayer(page: Page): Promise<void> {
  for (const name of ["name", "last_name", "phone", "email", "buyer_address"])
    await checkoutField(page, name).fill(TYPED_CHECKOUT[name] ?? "");
  await page.getByRole("radio", { name: /Efectivo al recibir/ }).check();
}

test.describe("with the service worker", { tag: "@drill" }, () => {
  test.use({ serviceWorkers: "allow" });

  connectionTest(
    "with no connection, a link's checkout shows its waiting order and never an older form",
    async ({ page, connection, allowConsoleError }) => {
      allowConsoleError(CONNECTION_ERRORS);
      const secret = await shareAndLeave(page);
      await fillCart(page, { "arroz-blanco-1-kg": 1 });
      await visit(page, `/cart/${secret}/pay`);
      await expectSaved(page, "/checkout");
      const lost = connection.dropReplyTo(/^GET \/api\/checkout/);
      await pressByPart(page, "Vaciar el mío");
      await lost;
      await expect(heading(page)).toHaveText("Sin conexión");
      expect(await savedPaths(page)).not.toContain("/checkout");

      connection.restore();
      await expect(checkoutField(page, "beneficiary_ci")).toHaveValue("62041512334");
      await hydrated(page);
      await checkoutField(page, "beneficiary_email").fill("nieta@example.com");
      await fillPayer(page);
      await expectSaved(page, "/checkout");
      connection.cut();
      await placeOrder(page);
      await expect(heading(page)).toHaveText("Pedido sin enviar");
      await page.reload();
      await page.getByRole("button", { name: "Retirar el pedido" }).click();
      await pressByPart(page, "Sí, retirarlo");
      await expect(heading(page)).toHaveText("Sin conexión");
      expect(await stored(page)).not.toContain("Caridad");
    },
  );

  test("the relative's phone keeps their own changes, and none of the sender's details", async ({
    page,
    context,
    store,
    allowConsoleError,
  }) => {
    allowConsoleError(/ERR_FAILED/);
    await callApi(page, "POST", `/api/cart-links/${await shareAndLeave(page)}/take`, {});

    async function expectOnlyKept(own: string): Promise<void> {
      const kept = async () => JSON.stringify([await stored(page), await readCaches(page)]);
      await expect.poll(kept).toContain(own);
      expect(await kept()).not.toMatch(/Caridad|Soto|62041512334|Calle 42/);
    }

    await visit(page, "/checkout");
    await checkoutField(page, "beneficiary_email").fill("nieta@example.com");
    await expectSaved(page);
    await expectOnlyKept("nieta@example.com");
    await visit(page, "/checkout");
    await expect(checkoutField(page, "beneficiary_email")).toHaveValue("nieta@example.com");
    await expect(checkoutField(page, "address")).toHaveValue("Calle 42\nfondo");

    await fillPayer(page);
    await context.route("/api/orders", (route) => route.abort());
    await placeOrder(page);
    await page.getByRole("button", { name: "Retirar el pedido" }).click();
    await pressByPart(page, "Sí, retirarlo");
    await expect(checkoutField(page, "beneficiary_email")).toHaveValue("nieta@example.com");
    await expectOnlyKept("nieta@example.com");

    await context.addCookies([{ name: "data-saver", value: "on", url: store.url }]);
    await page.goto("/checkout");
    await checkoutField(page, "buyer_address").fill("Hialeah");
    await expectOnlyKept("Hialeah");

    await checkoutField(page, "address").fill("Calle 44");
    for (const value of ["on", "off"]) {
      await context.addCookies([{ name: "data-saver", value, url: store.url }]);
      await page.reload();
      await expect(checkoutField(page, "address")).toHaveValue("Calle 44");
      await expect(checkoutField(page, "municipality")).toHaveValue("Playa");
    }
  });
});
