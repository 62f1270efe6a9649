import type { Page } from "@playwright/test";
import { expectAccessible } from "../../support/accessibility.ts";
import { signIn } from "../../support/accounts.ts";
import { toNextPage } from "../../support/controls.ts";
import { SCRIPT_MODES } from "../../support/depth.ts";
import { expect, test, warningsOf } from "../../support/fixtures.ts";
import { choosePreference, openPreferences, saverSwitch } from "../../support/preferences.ts";
import { editProduct, publishProduct, setStock } from "../../support/products.ts";
import { routeOnce } from "../../support/route-once.ts";
import {
  checkoutField,
  expectFields,
  expectPlaced,
  fillCart,
  fillCheckout,
  hydrated,
  placeOrder,
  RICE,
  TYPED_CHECKOUT,
  total,
  visit,
} from "../../support/shopping.ts";

const expectStillTyped = (page: Page, changes = {}) =>
  expectFields(page, { ...TYPED_CHECKOUT, province: "La Habana", municipality: "Playa", ...changes });

for (const scripts of SCRIPT_MODES) {
  test.describe(`with scripts ${scripts ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled: scripts });

    async function fillIn(page: Page, lines: Record<string, number>, changes = {}) {
      await fillCart(page, lines);
      await visit(page, "/checkout", { scripts });
      await fillCheckout(page, changes);
      if (!scripts) await page.getByRole("button", { name: "Ver el total con envío" }).click();
    }

    test("bad fields are named, the topmost gets the focus, and nothing typed is lost", async ({
      page,
      allowConsoleError,
    }) => {
      allowConsoleError(/422/);
      const bad = { beneficiary_phone: "+34 612 345 678", beneficiary_ci: "02023061531" };
      await fillIn(page, { [RICE]: 1 }, bad);
      await placeOrder(page);

      await expect(checkoutField(page, "beneficiary_phone")).toHaveAccessibleDescription(/teléfono de Cuba/);
      await expect(checkoutField(page, "beneficiary_ci")).toHaveAccessibleDescription(/fecha de nacimiento/);
      await expect(checkoutField(page, "beneficiary_phone")).toBeFocused();
      await expect(checkoutField(page, "beneficiary_phone")).toBeInViewport();
      await expectStillTyped(page, bad);
      await expectAccessible(page, { scripts });
    });

    test("no order is made at a total that the buyer did not see", async ({
      page,
      store,
      allowConsoleError,
    }) => {
      allowConsoleError(/409/);
      const { id } = await publishProduct(store, `Olla ${scripts}`, { price: 2000, stock: 9 });
      await fillIn(page, { [RICE]: 1, [`olla-${scripts}`]: 1 });
      await expect(total(page)).toHaveText("$24.89 USD");
      await expect(page.getByTestId("destination")).toHaveText(/Caridad Díaz Soto.*Playa/);
      await editProduct(store, id, { price: 2500 });

      await placeOrder(page);
      await expect(page.getByRole("alert")).toContainText(
        /ahora es \$29.89.*confirmado \$24.89.*Olla \w+: antes \$20.00, ahora \$25.00/s,
      );
      await expect(page.getByRole("list", { name: "Productos del pedido" })).toHaveText(/^1 × Olla/);
      await expect(total(page)).toHaveText("$29.89 USD");
      await expectStillTyped(page);

      await placeOrder(page);
      await expectPlaced(page);
      expect(
        (await (await page.request.get(`/api/products-for-store/olla-${scripts}`)).json()).data.stock,
      ).toBe(8);
    });

    test("a product that sells out meanwhile is named, and the rest can be bought", async ({
      page,
      store,
      allowConsoleError,
    }) => {
      allowConsoleError(/422/);
      const { id } = await publishProduct(store, `Cazo ${scripts}`, { price: 500, stock: 1 });
      await fillIn(page, { [RICE]: 1, [`cazo-${scripts}`]: 1 });
      await setStock(store, id, 0);

      await placeOrder(page);
      await expect(page.getByRole("alert")).toHaveText(
        `Estos productos no están disponibles: Cazo ${scripts}`,
      );
      await page.getByRole("button", { name: "Seguir con lo que hay" }).click();
      await expect(total(page)).toHaveText("$4.89 USD");
      await placeOrder(page);
      await expectPlaced(page);
    });

    test("the buyer's details can be copied to the beneficiary", async ({ page }) => {
      await fillIn(page, { [RICE]: 1 });
      await page.getByRole("button", { name: "Copiar mis datos" }).click();
      await expectStillTyped(page, {
        beneficiary_name: "Yanet",
        beneficiary_lastname: "Pérez Díaz",
        beneficiary_phone: "(305) 555-0123",
        beneficiary_email: "yanet@example.com",
      });
    });

    test("a lost CSRF cookie loses nothing", async ({ page, context, allowConsoleError }) => {
      allowConsoleError(/419/);
      await fillIn(page, { [RICE]: 1 });
      await context.clearCookies({ name: "XSRF-TOKEN" });
      await placeOrder(page);
      if (!scripts) {
        await expect(page.getByRole("alert")).toContainText("La página caducó");
        await placeOrder(page);
      }
      await expectPlaced(page);
    });
  });
}

test.describe("without scripts, what was typed", () => {
  test.use({ javaScriptEnabled: false });

  test("outlasts the switches and the only product selling out, and ends with its order", {
    tag: "@long",
  }, async ({ page, store, allowConsoleError }) => {
    allowConsoleError(/422/);
    const { id } = await publishProduct(store, "Colador", { price: 500, stock: 1 });
    await fillCart(page, { colador: 1 });
    await page.goto("/checkout");
    await fillCheckout(page);
    for (const control of ["CUP", "English", "Español"]) {
      await toNextPage(page, () => choosePreference(page, control));
      await expectStillTyped(page);
    }
    await checkoutField(page, "name").fill("Odalys");
    await choosePreference(page, "Ahorrar datos");
    await expect(saverSwitch(page)).toBeChecked();
    await expect(page).toHaveURL("/checkout");
    await checkoutField(page, "name").press("Enter");
    await expect(page.getByText("Falta confirmar el pedido")).toBeVisible();

    await setStock(store, id, 0);
    await placeOrder(page);
    await page.getByRole("button", { name: "Elegir otra cosa" }).click();
    await expect(page.getByText("Guardamos lo que escribiste")).toBeVisible();
    await page.getByRole("link", { name: "Ir a la tienda" }).click();
    await page.getByRole("button", { name: "Añadir Arroz blanco" }).click();
    await page.goto("/checkout");
    await expectStillTyped(page, { name: "Odalys" });
    await placeOrder(page);
    await expectPlaced(page);

    await fillCart(page, { [RICE]: 1 });
    await page.goto("/checkout");
    await expectFields(page, { name: "", address: "" });
  });
});

test("required fields say so at once, and stop saying so when edited", async ({ page }) => {
  await fillCart(page, { [RICE]: 1 });
  await visit(page, "/checkout");
  await expect(page.getByRole("radio", { name: /Entrega a domicilio/ })).toBeChecked();
  await expect(page.getByRole("radio", { name: /Recogida.*aún no está disponible/ })).toBeDisabled();
  await placeOrder(page);
  await expect(page.getByText("Este campo es obligatorio")).toHaveCount(14);
  await expect(checkoutField(page, "name")).toBeFocused();
  await page.keyboard.type("Y");
  await expect(page.getByText("Este campo es obligatorio")).toHaveCount(13);
});

test("shipping follows the municipality, and a manual price wins in its currency", async ({ page }) => {
  await fillCart(page, { [RICE]: 1 });
  await visit(page, "/checkout");
  await fillCheckout(page);
  await expect(total(page)).toHaveText("$4.89 USD");
  await checkoutField(page, "municipality").selectOption("Centro Habana");
  await expect(total(page)).toHaveText("$3.89 USD");

  await openPreferences(page);
  await page.getByRole("button", { name: /CUP/ }).click();
  // 1.89 × 490, and 900 pesos set by hand. What was typed survives the reload.
  await expect(total(page)).toHaveText("1,826.10 CUP");
  await expectStillTyped(page, { municipality: "Centro Habana" });
});

test("a currency that the payment form does not take is swapped before the order", async ({
  page,
  context,
  store,
}) => {
  await context.addCookies([{ name: "currency", value: "MLC", url: store.url }]);
  await fillCart(page, { [RICE]: 1 });
  await visit(page, "/checkout");
  await fillCheckout(page);
  await expect(page.getByText("el pedido se hace en USD")).toBeVisible();
  await expect(total(page)).toHaveText("$4.89 USD");
  await placeOrder(page);
  await expectPlaced(page);
});

test.describe("when the answer to an order is lost", () => {
  let reference = "";

  async function loseAnswer(page: Page) {
    await fillCart(page, { [RICE]: 1 });
    await visit(page, "/checkout");
    await fillCheckout(page);
    await routeOnce(page, "/api/orders", async (route) => {
      reference = (await (await route.fetch()).json()).payform.transaction.reference;
      await route.abort();
    });
    // Or the page would find the order by itself, at its next try.
    await page.clock.pauseAt(Date.now() + 60_000);
    await placeOrder(page);
    await expect(page.getByText("no sabemos si el pedido llegó")).toBeVisible();
  }

  test.beforeEach(({ allowConsoleError }) => allowConsoleError(/ERR_FAILED/));

  test("in a browser with no storage, sending it again gives the same order", async ({ page }) => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new Error("Storage is full.");
      };
    });
    await loseAnswer(page);
    await placeOrder(page);
    expect(await expectPlaced(page)).toBe(reference);
  });

  test("reloading shows that order, and the next one is an order of its own", async ({ page }) => {
    await loseAnswer(page);
    await page.reload();
    expect(await expectPlaced(page)).toBe(reference);
    await fillCart(page, { "miel-de-abejas-350-g": 1 });
    await visit(page, "/checkout");
    await expect(checkoutField(page, "beneficiary_ci")).toHaveValue("");
    await fillCheckout(page);
    await placeOrder(page);
    expect(await expectPlaced(page)).not.toBe(reference);
  });

  test("a different order is not passed off as placed, and can then be placed", async ({ page }) => {
    await loseAnswer(page);
    // As if the battery had died before the waiting order was written, leaving only the draft.
    await page.evaluate(() => localStorage.removeItem("outbox"));
    await fillCart(page, { "miel-de-abejas-350-g": 1 });
    await visit(page, "/checkout");
    await placeOrder(page);
    await expect(page.getByRole("alert")).toContainText("Este pedido ya había llegado");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Pedido ${reference}`);
    await visit(page, "/checkout");
    await placeOrder(page);
    expect(await expectPlaced(page)).not.toBe(reference);
  });
});

test("a checkout loaded afresh takes in the cart changes that were never sent", async ({
  page,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED/);
  await visit(page, "/shop");
  await routeOnce(page, "/api/cart-items", (route) => route.abort());
  await page.getByRole("button", { name: "Añadir Arroz blanco" }).click();
  await expect(page.getByText("Sin conexión. Guardamos el")).toBeVisible();
  await page.goto("/checkout");
  await expect(total(page)).toHaveText("$1.89 USD");
});

test("what is typed before scripts arrive stays when they do", async ({ page }) => {
  await fillCart(page, { [RICE]: 1 });
  let deliverScripts = () => {};
  const scriptsDelivered = new Promise<void>((resolve) => {
    deliverScripts = resolve;
  });
  await page.route("/assets/*.js", (route) => scriptsDelivered.then(() => route.continue()));
  await page.goto("/checkout", { waitUntil: "commit" });
  await fillCheckout(page);
  deliverScripts();
  await hydrated(page);
  await expect(total(page)).toHaveText("$4.89 USD");
  await expectStillTyped(page);
});

test("the summary lists at most 250 px of lines, and follows the scroll after 200 px from 768 px wide", async ({
  page,
}) => {
  await fillCart(page, { [RICE]: 1 });
  await page.setViewportSize({ width: 768, height: 800 });
  await visit(page, "/checkout");
  const summary = page.getByRole("region", { name: "Tu pedido" });
  await expect(summary.getByRole("list")).toHaveCSS("max-height", "250px");
  await page.evaluate(() => scrollTo(0, 201));
  await expect(summary).toHaveCSS("position", "sticky");
  await page.evaluate(() => scrollTo(0, 200));
  await expect(summary).toHaveCSS("position", "static");
  await page.setViewportSize({ width: 767, height: 800 });
  await page.evaluate(() => scrollTo(0, 400));
  await expect(summary).toHaveAttribute("data-fixed", "true");
  await expect(summary).toHaveCSS("position", "static");
});

test("an empty cart leads back to the shop", async ({ page }) => {
  for (const path of ["/cart", "/checkout"]) {
    await visit(page, path);
    await expect(page.getByRole("heading", { name: "Tu carrito está vacío" })).toBeVisible();
    await expect(page.getByRole("link", { name: "Ir a la tienda" })).toHaveAttribute("href", "/shop");
  }
});

test("a list that fails can be retried in its step, and odd answers are told or logged", async ({
  page,
  allowConsoleError,
}) => {
  allowConsoleError(/422|500/);
  const warnings = warningsOf(page);
  const lists = "/api/checkout/lists";
  await fillCart(page, { [RICE]: 1 });
  await visit(page, "/cart");
  await page.route(lists, (route) => route.fulfill({ status: 500 }));
  await page.getByRole("link", { name: "Continuar con el pedido" }).click();
  const step = (name: string) => page.getByRole("region", { name, exact: true });
  await expect(step("Entrega").getByRole("alert")).toContainText("No se pudieron cargar las opciones");
  await expect(step("Forma de pago").getByRole("alert")).toContainText("No se pudieron cargar las formas");
  expect(warnings.filter((text) => text.startsWith("Failed to fetch"))).toHaveLength(1);
  await checkoutField(page, "name").fill("Yanet");
  await page.unroute(lists);
  await step("Entrega").getByRole("button", { name: "Reintentar" }).click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(checkoutField(page, "name")).toHaveValue("Yanet");

  await fillCheckout(page);
  const refuse = async (errors: object) => {
    await routeOnce(page, "/api/orders", (route) => route.fulfill({ status: 422, json: { errors } }));
    await placeOrder(page);
  };
  await refuse({ points: ["No quedan puntos."] });
  await expect(page.getByRole("alert")).toHaveText("No quedan puntos.");
  await refuse({ points: ["No quedan puntos."], phone: ["Falta el código."] });
  await expect(page.getByRole("alert")).toHaveText("No quedan puntos. Revisa los campos marcados.");
  const reloaded = page.waitForResponse("/api/checkout/start");
  await refuse({ cart: ["Pide menos."] });
  await reloaded;
  await expect(page.getByRole("alert").getByRole("link")).toHaveAttribute("href", "/cart");

  await routeOnce(page, "/api/checkout/start", async (route) => {
    const json = await (await route.fetch()).json();
    json.data.quote.items[0].product.name = "";
    json.data.quote.items[0].problem = { code: "sold_out", available: 0, message: "Se agotó." };
    await route.fulfill({ json });
  });
  await refuse({ cart: ["No hay."] });
  await expect(page.getByRole("alert")).toContainText("no están disponibles: Producto desconocido");
  await page.getByRole("button", { name: "Elegir otra cosa" }).click();

  await page.route("/api/orders", async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, payform: { ...json.payform, type: "barter" } } });
  });
  await placeOrder(page);
  await expect.poll(() => warnings.join()).toContain("Unknown answer to an order");
  await expect(page.getByRole("link", { name: "Ver mi pedido" })).toBeVisible();
  await expect(page).toHaveURL("/checkout");
});

for (const [form, path, control] of [
  ["Efectivo", "/order-success", "English"],
  ["Transferencia", "/order-info", "English"],
  ["Transferencia", "/order-info", "CUP"],
] as const) {
  test(`choosing ${control} on ${path} leads to the order${control === "CUP" ? "" : ", and Back after a logout does not"}`, {
    tag: "@long",
  }, async ({ page }) => {
    await fillCart(page, { [RICE]: 1 });
    await visit(page, "/checkout");
    await fillCheckout(page);
    await page.getByRole("radio", { name: new RegExp(`^${form}`) }).check();
    await placeOrder(page);
    await expect(page).toHaveURL(path);
    // The address changes before the screen does.
    await expect(page.getByText("Guarda el enlace de tu pedido")).toBeVisible();
    await choosePreference(page, control);
    await expect(page).toHaveURL(/\/order\/[\w-]{24}$/);
    if (control === "CUP") return;

    await page.goBack();
    await signIn(page);
    await page.reload();
    await expect(page.getByRole("link", { name: "View my order" })).toBeVisible();
    await expectAccessible(page);
    await page.locator("summary", { hasText: "My account" }).click();
    await page.getByRole("button", { name: "Log out" }).click();
    await expect(page.getByText("You have logged out")).toBeVisible();
    await expect(page).toHaveURL("/");
    await page.goBack();
    if (path === "/order-info") await expect(page).toHaveURL("/");
    else await expect(page.getByText("the link to follow it is in the email")).toBeVisible();
    await hydrated(page);
    await expect(page.locator('[href*="/order/"], [value*="/order/"]')).toHaveCount(0);
  });
}
