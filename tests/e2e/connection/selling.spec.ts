import type { Page, Route } from "@playwright/test";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { expectAccessible } from "../../support/accessibility.ts";
import { expect, test } from "../../support/fixtures.ts";
import { asMerchant, openAdmin } from "../../support/merchant.ts";
import { callProduct, editProduct, publishProduct } from "../../support/products.ts";
import { routeOnce } from "../../support/route-once.ts";
import type { RunningStore } from "../../support/running-store.ts";
import {
  buttonNamed,
  chargeSale,
  lastSale,
  lineOf,
  pasteMessage,
  pickProduct,
  saveChatOrder,
  savedOrderId,
  scan,
  sellIn,
  tileOf,
} from "../../support/selling.ts";
import { callApi, hydrated, visit } from "../../support/shopping.ts";

/** Entering orders on a bad connection, and when something else goes wrong. */

const orderOf = async (store: RunningStore, id: number): Promise<AdminOrder> =>
  ((await asMerchant(store, "GET", `/orders/${id}`)) as { data: AdminOrder }).data;
const stockOf = async (store: RunningStore, { id }: { id: number }): Promise<number | null> =>
  (await callProduct(store, "GET", `/${id}`)).stock;

async function limitStaff(store: RunningStore, discount_limit: number): Promise<void> {
  const settings = (await asMerchant(store, "GET", "/settings")) as { data: { staff: object } };
  await asMerchant(store, "PUT", "/settings/staff", { ...settings.data.staff, discount_limit });
}

async function reload(page: Page): Promise<void> {
  await page.reload();
  await hydrated(page);
}

test("taps answer with no quote, and a lost reply makes one sale even after a reload", async ({
  page,
  store,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED|status of 409/);
  const bread = await publishProduct(store, "Pan de gloria", { price: 100, stock: 10 });
  await publishProduct(store, "Masa de jaiba", { price: 568, unit: "kg" });
  await openAdmin(page, store, "/admin/counter");
  await sellIn(page, "USD");
  await page.route("**/orders/quote", () => {});
  await page.getByRole("searchbox").fill("pan de gloria");
  await tileOf(page, "Pan de gloria").dblclick();
  await pickProduct(page, "Masa de jaiba", "0,3");
  await expect(page.getByRole("button", { name: "Ver los 2 productos" })).toContainText("3.70 USD");

  await buttonNamed(page, "Cobrar").click();
  await page.getByLabel(/^Importe/).fill("10");
  await page.goBack();
  await buttonNamed(page, "Cobrar").click();
  await reload(page);
  await expect(page.getByLabel(/^Importe/)).toHaveValue("10");
  await editProduct(store, bread.id, { price: 150 });
  await buttonNamed(page, "Terminar").click();
  await expect(page.getByRole("alert")).toContainText("El total cambió");
  await expect(lineOf(page, "Pan de gloria")).toContainText("3.00 USD");

  await routeOnce(page, "**/api/admin/orders", (route) => route.fetch().then(() => route.abort()));
  await buttonNamed(page, "Terminar").click();
  await expect(page.getByRole("alert")).toContainText("No sabemos si se guardó");
  await reload(page);
  await expect(page.getByLabel("Cantidad de Pan de gloria")).toBeDisabled();
  await buttonNamed(page, "Reintentar").click();
  await expect(lastSale(page)).toContainText("Vuelto 5.30 USD");
  expect(await stockOf(store, bread)).toBe(8);
  await expect(page).toHaveURL("/admin/counter");
});

test("Back while a sale is being saved stays at the counter, with the change", async ({ page, store }) => {
  await publishProduct(store, "Churro relleno", { price: 100 });
  await openAdmin(page, store, "/admin");
  await page.getByRole("link", { name: "Vender", exact: true }).click();
  await sellIn(page, "USD");
  await pickProduct(page, "Churro relleno");
  await buttonNamed(page, "Cobrar").click();
  await page.getByLabel(/^Importe/).fill("5");
  const held = new Promise<Route>((resolve) => void page.route("**/api/admin/orders", resolve));
  await buttonNamed(page, "Terminar").click();
  const saving = await held;
  await page.goBack();
  const refreshed = page.waitForResponse("**/api/admin/selling");
  await saving.continue();
  await refreshed;
  await expect(lastSale(page)).toContainText("Vuelto 4.00 USD");
  await expect(page).toHaveURL("/admin/counter");
});

test("scans all count, in order, whichever answer comes first, and an unknown code is given to a product", async ({
  page,
  store,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED/);
  const [wine, candy, unknown] = ["8501000000013", "8501000000020", "8501000000037"];
  await publishProduct(store, "Vino de fruta bomba", { barcode: wine, price: 100 });
  await publishProduct(store, "Pirulí", { barcode: candy, price: 10 });
  const coconut = await publishProduct(store, "Coquito acaramelado", { price: 20 });
  await openAdmin(page, store, "/admin/counter");
  await sellIn(page, "USD");
  const held: Route[] = [];
  await page.route("**/selling/products?code=*", (route) => void (held.push(route) > 5 && route.continue()));

  await scan(page, wine);
  await page.getByRole("searchbox").click();
  for (const code of [candy, unknown, wine, unknown]) await scan(page, code);
  await expect(page.getByRole("searchbox")).toHaveValue("");
  await expect.poll(() => held.length).toBe(5);
  for (const route of held.slice(1).reverse()) await route.continue();
  await held[0]?.abort();
  await buttonNamed(page, "Reintentar").click();

  await buttonNamed(page, "Asignar").click();
  await page.getByRole("dialog").getByRole("searchbox").fill("coquito");
  await expectAccessible(page);
  await tileOf(page.getByRole("dialog"), "Coquito").click();
  await buttonNamed(page, "Cobrar").click();
  await page.getByLabel(/^Importe/).fill("5");
  await scan(page, unknown);
  await expect(page.getByLabel(/^Importe/)).toHaveValue("5");
  await buttonNamed(page, "Terminar").click();

  expect((await orderOf(store, await savedOrderId(lastSale(page)))).products).toMatchObject([
    { name: "Vino de fruta bomba", quantity: 2 },
    { name: "Pirulí", quantity: 1 },
    { name: "Coquito acaramelado", quantity: 3 },
  ]);
  expect((await callProduct(store, "GET", `/${coconut.id}`)).barcode).toBe(unknown);
});

test("the camera is offered only where codes can be read, counts a held code once, and is let go", async ({
  page,
  store,
}) => {
  await publishProduct(store, "Guayabita del Pinar", { barcode: "8501000000044" });
  await page.addInitScript(() => Reflect.deleteProperty(window, "BarcodeDetector"));
  await openAdmin(page, store, "/admin/counter");
  await expect(page.getByRole("searchbox")).toBeEnabled();
  await expect(buttonNamed(page, "Escanear con la cámara")).toHaveCount(0);
  const policy = (await page.request.get("/admin/counter")).headers()["permissions-policy"];
  expect(policy).toContain("camera=(self)");

  // The test's browser has neither a camera nor a reader, so both are stand-ins.
  await page.addInitScript(() => {
    const camera = { frames: 0, stream: undefined as MediaStream | undefined };
    class BarcodeDetector {
      async detect(): Promise<{ rawValue: string }[]> {
        camera.frames++;
        return [{ rawValue: "8501000000044" }];
      }
    }
    Object.assign(window, { BarcodeDetector, camera });
    navigator.mediaDevices.getUserMedia = async () => {
      const canvas = document.createElement("canvas");
      setInterval(() => canvas.getContext("2d")?.fillRect(0, 0, 9, 9), 50);
      camera.stream = canvas.captureStream();
      return camera.stream;
    };
  });
  await reload(page);
  await buttonNamed(page, "Escanear con la cámara").click();
  await page.waitForFunction(() => Reflect.get(window, "camera").frames > 12);
  await expect(page.getByRole("dialog").getByLabel("Cantidad de Guayabita")).toHaveValue("1");
  await expectAccessible(page);
  await buttonNamed(page, "Listo").click();
  await page.waitForFunction(() => !Reflect.get(window, "camera").stream.active);
});

test("a shortage is corrected without losing the sale, and what is left owing needs a customer", async ({
  page,
  store,
}) => {
  const tamales = await publishProduct(store, "Tamal en hoja", { price: 200, stock: 1 });
  await openAdmin(page, store, "/admin/counter");
  await sellIn(page, "USD");
  await pickProduct(page, "Tamal en hoja");
  await buttonNamed(page, "Más de Tamal en hoja").dblclick();
  await page.getByRole("button", { name: "Revisa 1 producto" }).click();
  await buttonNamed(page, "Corregir existencias").click();
  await page.getByLabel("¿Cuánto hay de verdad?").fill("12");
  await buttonNamed(page, "Guardar y seguir").click();
  await expect(buttonNamed(page, "Corregir existencias")).toBeHidden();

  await page.getByLabel(/^Importe/).fill("4 pesos y pico");
  await buttonNamed(page, "Terminar").click();
  await expect(page.getByLabel(/^Importe/)).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByText("Queda debiendo")).toBeHidden();
  await page.getByLabel(/^Importe/).fill("4");
  await buttonNamed(page, "Terminar").click();
  await expect(page.getByRole("alert")).toContainText("Quedan 2.00 USD sin pagar");
  await expectAccessible(page);
  await page.getByLabel("Teléfono o nombre del cliente").fill("Eusebio");
  await buttonNamed(page, "Cliente nuevo").click();
  await page.getByLabel("Teléfono", { exact: true }).fill("57654321");
  await buttonNamed(page, "Terminar").click();
  await expect(lastSale(page)).toContainText("Eusebio debe 2.00 USD");
  expect(await stockOf(store, tamales)).toBe(9);

  await pickProduct(page, "Tamal en hoja");
  expect(await orderOf(store, await chargeSale(page))).toMatchObject({ buyer: null, paid: 200 });
});

test("staff never see the last person's sale, nor a price's controls until the owner sets a limit", async ({
  page,
  store,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 422/);
  await publishProduct(store, "Majarete", { price: 1000 });
  const account = { email: "dependienta@example.com", password: "yuca con mojo" };
  const added = await asMerchant(store, "POST", "/people", { name: "Iraida", ...account, role: "staff" });
  const token = (added as { data: { url: string } }).data.url.split("/").at(-1);
  await openAdmin(page, store, "/admin/counter");
  await pickProduct(page, "Majarete");
  // Or the page's quote could go out with no cookies.
  await page.goto("about:blank");
  await page.context().clearCookies();
  await visit(page, "/login");
  await callApi(page, "POST", "/api/reset-password", {
    ...account,
    token,
    password_confirmation: account.password,
  });
  await callApi(page, "POST", "/api/login", account);
  await visit(page, "/admin/counter");
  await sellIn(page, "USD");
  await expect(page.getByRole("searchbox")).toBeEnabled();
  await expect(buttonNamed(page, "Cobrar")).toBeDisabled();

  await pickProduct(page, "Majarete");
  await buttonNamed(page, "Cobrar").click();
  await expect(lineOf(page, "Majarete")).toBeVisible();
  await expect(page.getByRole("button", { name: /Rebajar|cambiar el precio/ })).toHaveCount(0);

  await limitStaff(store, 1000);
  await reload(page);
  await page.getByRole("button", { name: "cambiar el precio" }).click();
  await page.getByLabel("Precio (USD)").fill("8");
  await expect(page.getByText("Puedes bajarlo hasta 9.00 USD")).toBeVisible();
  await buttonNamed(page, "Terminar").click();
  await expect(page.getByRole("alert")).toContainText("«Majarete»");
  await page.getByLabel("Precio (USD)").fill("9,60");
  await buttonNamed(page, "Rebajar el total").click();
  await buttonNamed(page, "%").click();
  await page.getByLabel("Rebaja", { exact: true }).fill("5");
  await buttonNamed(page, "Terminar").click();
  await expect(lastSale(page)).toContainText("Vendido: 9.12 USD");
  await limitStaff(store, 0);
});

test("a new customer's order is refused field by field, and drops nothing unasked", async ({
  page,
  store,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 422/);
  await publishProduct(store, "Boniatillo", { price: 300 });
  await openAdmin(page, store, "/admin/orders/new");
  await sellIn(page, "USD");
  await pasteMessage(page, "2 boniatillos\n1 bicicleta\nmi número es 5 654 3210");
  await expect(page.getByLabel("Teléfono", { exact: true })).toHaveValue("+5356543210");
  await buttonNamed(page, "Guardar").click();
  await expect(page.getByRole("dialog")).toContainText("1 bicicleta");
  await buttonNamed(page, "No, volver").click();
  await buttonNamed(page, "Dejar fuera").click();

  await buttonNamed(page, "Guardar").click();
  await expect(page.getByLabel("Nombre", { exact: true })).toBeFocused();
  await expectAccessible(page);
  await page.getByLabel("Nombre", { exact: true }).fill("Regla");
  await expect(page.getByLabel("Dirección")).toHaveAttribute("aria-invalid", "true");
  await page.getByLabel("Municipio").selectOption("Regla");
  await page.getByLabel("Dirección").fill("Calle Martí 12");
  await page.getByText("Vuelto, envío, correo y nota").click();
  await page.getByLabel("¿Con cuánto paga?").fill("50");
  await page.getByLabel("Precio del envío").fill("1");
  await reload(page);

  expect(await orderOf(store, await saveChatOrder(page))).toMatchObject({
    total: 700,
    municipality: "Regla",
    buyer: { name: "Regla", phone: "+5356543210" },
    pays_with: { amount: 5000, currency: "USD" },
  });
});

test("a customer's link starts their order, but not over another that is half done", async ({
  page,
  store,
}) => {
  const { id } = await publishProduct(store, "Raspadura", { price: 100 });
  const home = { shipping_method: "home_shipping", province: "La Habana", municipality: "Playa" };
  const lines = [{ product_id: id, quantity: 1 }];
  for (const [name, phone] of [
    ["Nereida", "56000001"],
    ["Osvaldo", "56000002"],
  ])
    await asMerchant(store, "POST", "/orders", { lines, ...home, name, phone, address: `Casa de ${name}` });
  const customer = page.getByRole("region", { name: "Cliente" });

  await openAdmin(page, store, "/admin/customers/%2B5356000001");
  await page.getByRole("link", { name: "Nuevo pedido" }).click();
  await expect(page.getByLabel("Dirección")).toHaveValue("Casa de Nereida");
  await expect(page).toHaveURL("/admin/orders/new");
  await pasteMessage(page, "2 raspaduras, llama al 56000002");

  await visit(page, "/admin/orders/new?phone=%2B5356000002");
  await expect(page.getByText("empieza el de Osvaldo")).toBeVisible();
  await expect(customer).toContainText("Nereida");
  await saveChatOrder(page);
  await expect(page.getByRole("region", { name: "Último pedido" })).toContainText("Nereida");
  await expect(page.getByLabel("Dirección")).toHaveValue("Casa de Osvaldo");
});
