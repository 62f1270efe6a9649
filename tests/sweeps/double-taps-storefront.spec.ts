import type { Locator, Page } from "@playwright/test";
import { newToken } from "#server/platform/tokens.ts";
import { plainPicture } from "#server/testing/pictures.ts";
import { signIn } from "../support/accounts.ts";
import { type Connection, test } from "../support/connection.ts";
import { DoubleTapper, GAPS } from "../support/double-taps.ts";
import { expect } from "../support/fixtures.ts";
import { asMerchant, deliverOrder, orderIdOf } from "../support/merchant.ts";
import { openPreferences } from "../support/preferences.ts";
import { editProduct, publishProduct } from "../support/products.ts";
import type { RunningStore } from "../support/running-store.ts";
import {
  callApi,
  cartLink,
  expectPlaced,
  fillCart,
  fillCheckout,
  orderCart,
  RICE,
  signalReturns,
  visit,
} from "../support/shopping.ts";

/** Goes through every button of the storefront that writes. A new write of the API fails it until it has a step here. */

const WITHOUT_A_BUTTON = [
  "DELETE /api/users/{id}",
  "PATCH /api/users/{id}/password",
  "POST /api/cart-discount",
  "POST /notices/payments/{secret}",
  "POST /unsubscribe/reminders/{token}",
  "POST /unsubscribe/{token}",
];
const TAPPED_UNSEEN = [
  // It needs a mail from a week later, so `reminders.spec.ts` taps it.
  "POST /api/baskets/{token}/proof",
  // "No soy yo" is a plain post to the page, whose server makes the call.
  "DELETE /api/checkout/remembered",
];

const PASSWORD = "arroz con frijoles";
const NEW_PASSWORDS = { password: PASSWORD, password_confirmation: PASSWORD };

function shopOf(
  page: Page,
  store: RunningStore,
  connection: Connection,
  tapper: DoubleTapper,
  email: string,
) {
  const button = (name: string | RegExp): Locator =>
    page.getByRole("main").getByRole("button", { name }).first();
  return {
    page,
    store,
    connection,
    tapper,
    email,
    button,
    tap: (name: string | RegExp, writes = 1) => tapper.tap(button(name), writes),
    async send(selector: string, fields: Record<string, string> = {}): Promise<void> {
      const form = page.locator(selector).first();
      for (const [name, value] of Object.entries(fields)) await form.locator(`[name=${name}]`).fill(value);
      await tapper.tap(form.locator("[type=submit]").last());
    },
    async openMailed(part: string): Promise<void> {
      const find = async () =>
        (await store.mailbox(email)).flatMap(({ links }) => links).findLast((link) => link.includes(part));
      await expect.poll(find).toBeDefined();
      await visit(page, new URL((await find()) ?? "").pathname);
    },
  };
}

const STEPS: Record<string, (shop: ReturnType<typeof shopOf>) => Promise<void>> = {
  async switches({ page, tapper }) {
    await visit(page, "/cart");
    for (const hasText of ["English", "Español", "Ahorrar datos", "Ahorrar datos", "USD"])
      await tapper.tap((await openPreferences(page)).locator("button", { hasText }));
  },

  async destination({ page, tap }) {
    await visit(page, "/deliver-to");
    await page.getByLabel("Entregar en").selectOption({ label: "Playa" });
    await tap("Guardar");
    await tap("Quitar el lugar");
  },

  async cart({ page, tap, send, tapper, email }) {
    await visit(page, "/shop");
    await tap(/^Añadir /);
    await tapper.tap(page.locator("[action='/wishlist'] button").first());
    await tapper.tap(page.locator("[action='/wishlist'] button").first());
    await visit(page, `/products/${RICE}`);
    await tap("Añadir al carrito");
    await tap("Comprar ahora");
    await expect(cartLink(page)).toHaveAccessibleName(/: 3 /);
    await tap(/^Quitar/);
    await visit(page, "/list");
    await send("#list", { text: "2 aceite" });
    await tapper.tap(page.locator("#list [value=add]"));
    await visit(page, "/products/picadillo-de-res-1-lb");
    await send("#stock-alert", { email });
  },

  async "a guest's orders"({ page, store, tap, send, tapper }) {
    await visit(page, "/checkout");
    await fillCheckout(page);
    await tap("Confirmar el pedido");
    const reference = await expectPlaced(page);
    await page.getByRole("link", { name: "Ver mi pedido" }).press("Enter");
    await page.waitForURL(/\/order\//);
    const orderPath = new URL(page.url()).pathname;
    await visit(page, "/cart");
    await page.getByRole("main").locator("summary").first().click();
    await tapper.tap(page.locator("[value=dismiss]"));
    await deliverOrder(store, await orderIdOf(store, reference));
    await visit(page, `${orderPath}/ratings`);
    await page.getByRole("radio").first().check({ force: true });
    await send("form[id^=rate-]");
    await visit(page, `${orderPath}/claims`);
    await page
      .getByLabel("¿Con qué producto?")
      .selectOption(await page.locator("[name=line_id] option").last().getAttribute("value"));
    await page.getByLabel("¿Qué pasó?").selectOption("missing");
    await tap("Enviar la reclamación");
    await page
      .getByLabel("Añadir fotos")
      .setInputFiles({ name: "rota.png", mimeType: "image/png", buffer: await plainPicture("brown") });
    await tap("Enviar las fotos");
    await visit(page, orderPath);
    await tap("Pedir de nuevo");

    const forms = (await (await page.request.get("/api/payforms/active")).json()).data as {
      id: number;
      name: string;
    }[];
    const payment = forms.find(({ name }) => name === "Transferencia a tarjeta")?.id;
    const { order_url } = await orderCart(page, { payment });
    await visit(page, order_url);
    for (const name of [/Efectivo/, /Transferencia a tarjeta/]) {
      await page.getByText("Pagar de otra forma").click();
      await page.getByRole("radio", { name }).check();
      await send("#pay");
    }
    await send("#transfer", { transaction_number: `KW${Date.now()}` });
    await page.getByLabel("Número de transacción").clear();
    await page
      .getByLabel("Foto del comprobante")
      .setInputFiles({ name: "recibo.png", mimeType: "image/png", buffer: await plainPicture("gray") });
    await send("#transfer");
    await tapper.tap(page.getByRole("link", { name: "Cancelar el pedido" }), 0);
    await send("#cancel");
    await visit(page, `${order_url}?erase`);
    await send("#erase");
  },

  async "a code, and a remembered guest"({ page, tap, button }) {
    await fillCart(page, { [RICE]: 1 });
    await orderCart(page, { remember: 1 });
    await fillCart(page, { [RICE]: 1 });
    await visit(page, "/checkout");
    await tap("No soy yo");
    await expect(button("No soy yo")).toBeHidden();
    for (const path of ["/cart", "/checkout"]) {
      await visit(page, path);
      await page.getByText("¿Tienes un código?").click();
      await page.getByLabel("Código de descuento").fill("bienvenida");
      await tap("Aplicar");
      await tap("Quitar el código");
    }
  },

  async "a waiting order"({ page, store, connection, tap, button, tapper, email }) {
    const slug = email.split("@")[0] ?? "";
    const { id } = await publishProduct(store, slug, { price: 200 });
    async function placeWithNoConnection(): Promise<void> {
      await fillCart(page, { [slug]: 1 });
      await visit(page, "/checkout");
      await fillCheckout(page);
      connection.cut();
      await tap("Confirmar el pedido", 0);
      await expect(button(/^Retirar/)).toBeVisible();
    }
    await placeWithNoConnection();
    await editProduct(store, id, { price: 300 });
    connection.restore();
    await signalReturns(page);
    await tap(/^Confirmar por/);
    await expectPlaced(page);

    await placeWithNoConnection();
    await tap(/^Retirar/, 0);
    await tapper.tap(page.getByRole("dialog").getByRole("button", { name: /^Sí/ }));
    connection.restore();
  },

  async "shared carts"({ page, send, tapper }) {
    await fillCart(page, { [RICE]: 1 });
    await visit(page, "/cart/share");
    await send("#share");
    await send("#sent");
    const { url } = (await callApi(page, "POST", "/api/shared-carts", {})) as { url: string };
    const sender = await page.context().cookies();
    await page.context().clearCookies();
    await visit(page, new URL(url).pathname);
    await send("#take");
    await orderCart(page);
    await page.context().addCookies(sender);
    await visit(page, "/cart");
    await tapper.tap(page.locator("[name=news]"));
  },

  async newsletter({ page, send, openMailed, email }) {
    await send("footer form[action='/newsletter']", { subscriber: email });
    await openMailed("/newsletter/confirm");
    await send("main form:visible");
    await visit(page, page.url().replace("confirm", "unsubscribe"));
    await send("main form:visible");
  },

  async account({ page, send, openMailed, email }) {
    const logIn = () => send("#login", { email, password: PASSWORD });
    await visit(page, "/register");
    await send("#register", { name: "Yanet", email, ...NEW_PASSWORDS });
    await visit(page, "/login?return_to=/profile");
    await logIn();
    await send("#update-profile", { last_name: "Pérez" });
    await send("#change-password", { current_password: PASSWORD, ...NEW_PASSWORDS });
    await send("#confirm-email");
    await openMailed("/confirm-email/");
    await send("#confirm-email");
    await visit(page, "/beneficiaries?edit=new");
    const person = { name: "Cary", last_name: "Díaz", phone_number: "51234567", identifier: "62041512334" };
    await send("#beneficiary", { ...person, email });
    await page.getByRole("link", { name: /^Editar/ }).press("Enter");
    await send("#beneficiary", { name: "Caridad" });
    await page.getByRole("link", { name: /^Eliminar/ }).press("Enter");
    await send("#delete-beneficiary");
    await page.locator("summary", { hasText: "Mi cuenta" }).click();
    await send("[action='/logout']:visible");

    await visit(page, "/forgot-password");
    await send("#forgot-password", { email });
    await openMailed("/reset-password/");
    await send("#reset-password", NEW_PASSWORDS);
    await logIn();
    await visit(page, "/profile?confirm=delete");
    await send("#delete-account");
  },

  async reminders({ page, tap }) {
    await signIn(page);
    await fillCart(page, { [RICE]: 1 });
    await visit(page, `/order/my-${(await orderCart(page)).payform.transaction.id}`);
    await tap("Recordármelo");
    for (const name of ["Confirmar el pedido", "Cambiar algo en el carrito"]) {
      await visit(page, "/reminders");
      await page.getByRole("link", { name: "Repetir ahora" }).press("Enter");
      await page.getByRole("link", { name: "Pedirla otra vez" }).press("Enter");
      await tap(name);
    }
    for (const path of ["/reminders", `/reminders/${newToken()}`]) {
      await visit(page, path);
      await tap("No recordármelo más");
    }
    await callApi(page, "POST", "/api/logout");
  },

  async courier({ page, store, send }) {
    const courier = { name: "Dania", phone: `5${String(Date.now()).slice(-7)}`, role: "courier" };
    const { data } = (await asMerchant(store, "POST", "/people", courier)) as { data: { url: string } };
    await visit(page, new URL(data.url).pathname);
    await send("#join");
    await expect(page).toHaveURL(/admin\/deliveries/);
  },
};

for (const gap of GAPS) {
  test(`in the storefront, two taps ${gap} ms apart do what one does`, async ({
    page,
    store,
    connection,
    allowConsoleError,
  }) => {
    test.slow();
    allowConsoleError(/ERR_|status of 409/);
    const tapper = await DoubleTapper.on(page, gap);
    for (const [name, step] of Object.entries(STEPS))
      await test.step(name, () => step(shopOf(page, store, connection, tapper, `toques-${gap}@example.com`)));
    const untapped = (await tapper.untapped()).filter(
      (route) => !route.includes("/admin/") && !TAPPED_UNSEEN.includes(route),
    );
    expect(untapped.sort()).toEqual(WITHOUT_A_BUTTON);
  });
}
