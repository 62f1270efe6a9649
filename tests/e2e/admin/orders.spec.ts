import type { Page } from "@playwright/test";
import { expectAccessible } from "../../support/accessibility.ts";
import { signIn } from "../../support/accounts.ts";
import { follow, press, pressByPart } from "../../support/controls.ts";
import { expect, test } from "../../support/fixtures.ts";
import { asMerchant, openAdmin, orderIdOf } from "../../support/merchant.ts";
import type { RunningStore } from "../../support/running-store.ts";
import { callApi, fillCart, hydrated, orderCart, TYPED_CHECKOUT, visit } from "../../support/shopping.ts";
import { whatsAppDraft } from "../../support/whatsapp.ts";

const sum = (page: Page, name: string) => page.locator(`[data-sum=${name}] dd`);

/** Rice to Playa, 2,326.10 CUP, with a transfer that its buyer has reported. Gives its reference. */
async function reportedOrder(page: Page, transaction_number: string, quantity = 1): Promise<string> {
  await fillCart(page, { "arroz-blanco-1-kg": quantity });
  const forms = (await (await page.request.get("/api/payforms/active")).json()) as {
    data: { id: number; name: string }[];
  };
  const { order_url } = (await callApi(page, "POST", "/api/orders", {
    ...TYPED_CHECKOUT,
    shipping_method: "home_shipping",
    province: "La Habana",
    municipality: "Playa",
    payment: forms.data.find(({ name }) => name === "Transferencia a tarjeta")?.id,
  })) as { order_url: string };
  const link = order_url.replace("/order/", "/api/order-links/");
  await callApi(page, "POST", `${link}/transfer`, { transaction_number });
  return (await (await page.request.get(link)).json()).data.reference;
}

/** A toast lasts 2 s, which a busy machine can miss, so the page itself notes each one. */
async function watchToasts(page: Page): Promise<() => Promise<string[]>> {
  const seen = await page.evaluateHandle(() => {
    const texts: string[] = [];
    new MutationObserver(() => {
      for (const toast of document.querySelectorAll("[role=status] > [data-type]"))
        texts.push(toast.textContent);
    }).observe(document.body, { childList: true, subtree: true });
    return texts;
  });
  return () => seen.jsonValue();
}

async function logInAsOwner(page: Page, store: RunningStore, path: string): Promise<void> {
  const { email, password } = await store.owner();
  await page.goto(path);
  await expect(page).toHaveURL(/\/login\?/);
  await page.locator("#login [name=email]").fill(email);
  await page.locator("#login [name=password]").fill(password);
  await page.locator("#login [type=submit]").click();
  await expect(page.getByRole("heading", { name: "Pedidos", exact: true })).toBeVisible();
}

async function expectAccessibleInBothLanguages(page: Page, englishHeading: string): Promise<void> {
  await hydrated(page);
  await expectAccessible(page);
  await press(page, "English");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(englishHeading);
  await hydrated(page);
  await expectAccessible(page);
  await press(page, "Español");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await hydrated(page);
}

test("an owner confirms a transfer, delivers the order and records a refund", { tag: "@long" }, async ({
  page,
  context,
  store,
  allowConsoleError,
}) => {
  test.slow();
  const reference = await reportedOrder(page, "KW700ABC");
  await logInAsOwner(page, store, "/admin/orders?attention=transfer_reported");
  await expect(page).toHaveURL("/admin/orders?attention=transfer_reported");
  await expectAccessibleInBothLanguages(page, "Orders");

  await page.getByRole("link", { name: reference }).click();
  await expect(page.getByRole("link", { name: "Llamar: Caridad" })).toHaveAttribute(
    "href",
    "tel:+5351234567",
  );
  await expectAccessibleInBothLanguages(page, `Order ${reference}`);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText(/^Pago sin confirmar .*: 2,326.10\sCUP$/)).toBeVisible();
  await expect(page.getByRole("button").or(page.getByRole("link"))).toHaveCount(0);
  await page.emulateMedia({ media: "screen" });

  await follow(page, "Confirmar la transferencia");
  await expect(page.getByLabel("Importe (CUP)")).toHaveValue("2326.10");
  await expect(page.getByLabel("Número de transacción")).toHaveValue("KW700ABC");
  const toasts = await watchToasts(page);
  await press(page, "Anotar el pago");
  await expect(sum(page, "paid")).toHaveText("2,326.10 CUP");
  await expect.poll(toasts).toContain("Pago anotado");

  await follow(page, "Cancelar el pedido");
  await follow(page, "No, mantenerlo");
  await press(page, "Empezar a preparar");
  await press(page, "Marcar en camino");
  expect(await whatsAppDraft(page.getByRole("link", { name: "WhatsApp: Caridad" }))).toEqual({
    phone: "5351234567",
    text: `Hola, Caridad. Te escribimos de Jabita. El pedido ${reference} a tu nombre ya va en camino.`,
  });
  await follow(page, "Volver a «En preparación»");
  await press(page, "Volver a «En preparación»");
  await expect(page.locator("[aria-current=step]")).toContainText("Volvió a «En preparación»");
  await follow(page, "Marcar entregado");
  await press(page, "Marcar entregado");
  await expect(page.locator("[aria-current=step]")).toContainText("Entregado");

  await follow(page, "Anotar una devolución");
  const amount = page.getByLabel("Importe (CUP)");
  await amount.fill("1,2500");
  await press(page, "Anotar la devolución");
  await expect(amount).toHaveAccessibleDescription(/dos decimales como máximo/);
  await expectAccessible(page);
  allowConsoleError(/422|ERR_INTERNET_DISCONNECTED/);
  await amount.fill("9000");
  await press(page, "Anotar la devolución");
  await expect(amount).toHaveAccessibleDescription(/más de lo cobrado/);
  await amount.fill("326,1");
  await context.setOffline(true);
  await press(page, "Anotar la devolución");
  await expect(page.getByRole("alert")).toContainText("Error de conexión");
  await context.setOffline(false);
  await press(page, "Anotar la devolución");
  await expect(sum(page, "paid")).toHaveText("2,000.00 CUP");
  await expect(sum(page, "waived")).toHaveText("326.10 CUP");
  await expect(sum(page, "due")).toBeHidden();

  await page.getByRole("main").getByRole("link", { name: "Pedidos" }).click();
  await follow(page, "Todos");
  await page.getByLabel("Referencia").fill(reference.toLowerCase());
  await page.getByText("Más filtros").click();
  await page.getByLabel("Estado").selectOption("Pendiente");
  await press(page, "Buscar");
  await expect(page.getByRole("heading", { name: "No hay pedidos aquí" })).toBeVisible();
  await page.getByLabel("Estado").selectOption("Entregado");
  await press(page, "Buscar");
  await expect(page.getByRole("listitem")).toHaveText([new RegExp(`${reference}.*Pagado`)]);

  await visit(page, "/");
  await expect(page.locator("a[href='/admin']").first()).toHaveText("Administración");
});

test("staff find an order by its SMS, take off a unit, and a courier delivers it", { tag: "@long" }, async ({
  page,
  browser,
  store,
}) => {
  test.slow();
  const courier = await (await browser.newContext({ baseURL: store.url, locale: "es" })).newPage();
  const account = { email: "messenger@example.com", password: "arroz con frijoles" };
  const invitation = { name: "Yanet", email: account.email, role: "courier" };
  const { data: invited } = (await asMerchant(store, "POST", "/people", invitation)) as {
    data: { url: string; member: { id: number } };
  };
  const reset = { token: invited.url.split("/").pop(), password_confirmation: account.password };
  await callApi(courier, "POST", "/api/reset-password", { ...account, ...reset });
  await callApi(courier, "POST", "/api/login", account);
  const reference = await reportedOrder(page, "KW702ABC", 3);
  const id = await orderIdOf(store, reference);

  await openAdmin(page, store, "/admin/orders/sms");
  await page
    .getByLabel("SMS de Transfermóvil")
    .fill(
      "El titular del telefono 5355550000 le ha realizado una transferencia a la cuenta 9200000000000000 de 1000.00 CUP. Nro. Transaccion KW702ABC.",
    );
  await press(page, "Buscar el pedido");
  await expect(page.getByText("El cliente envió este número")).toContainText("no es el que se debe");
  await expect(page).toHaveURL("/admin/orders/sms");
  await expectAccessible(page);
  await expect(page.getByRole("button", { name: `Anotar en ${reference}` })).toBeInViewport();
  await press(page, `Anotar en ${reference}`);
  await expect(page.getByRole("heading", { name: `Pedido ${reference}` })).toBeInViewport();
  await expect(sum(page, "paid")).toHaveText("1,000.00 CUP");

  await page.getByRole("link", { name: /^Quitar «Arroz/ }).click();
  await page.getByLabel("De 3, sí hay").fill("1");
  await expectAccessible(page);
  await press(page, "Dejar fuera 2");
  await expect(page.getByRole("definition")).toHaveText(["2,326.10 CUP", "1,326.10 CUP"]);
  await press(page, "Guardar");
  await follow(page, "Ver el pedido");
  await expect(page.getByText("No pudimos servirlo y no se cobra: 2 × Arroz")).toBeVisible();
  await expect(sum(page, "due")).toHaveText("1,326.10 CUP");
  await page.getByLabel("Nueva nota").fill("Paga el resto en la puerta");
  await press(page, "Guardar la nota");
  await expect(page.getByRole("listitem").filter({ hasText: "Paga el resto" })).toBeVisible();
  await expect(page.getByLabel("Nueva nota")).toBeEmpty();
  for (const state of ["confirmed", "preparing"])
    await asMerchant(store, "POST", `/orders/${id}/state`, { state });

  await visit(page, "/admin/deliveries");
  await page.getByRole("checkbox", { name: reference }).check();
  await page.getByRole("combobox", { name: "Mensajero" }).selectOption(String(invited.member.id));
  await press(page, "Asignar");
  await expect(page.getByRole("listitem").filter({ hasText: reference })).toContainText("Mensajero: Yanet");
  await expectAccessible(page);
  await press(page, "Imprimir comprobantes");
  await expect(page.getByText("Marca primero algún pedido.")).toBeVisible();
  await press(page, "Marcar todos");
  await expect(page.getByText("Marca primero algún pedido.")).toBeHidden();
  await expect(page.getByRole("checkbox", { name: reference })).toBeChecked();
  await press(page, "Imprimir comprobantes");
  await expect(page.getByRole("article")).toContainText([reference]);
  await visit(page, `/admin/orders/slips?ids=1,2,${id}`);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(3);

  await visit(courier, "/admin/deliveries");
  await expect(courier.getByRole("heading", { level: 4 })).toHaveText([reference]);
  await press(courier, "Marcar en camino");
  await follow(courier, "Anotar el efectivo");
  await press(courier, "Anotar el efectivo");
  await expect(courier.getByRole("definition")).toHaveText(["Nada", "1,326.10 CUP"]);
  await pressByPart(courier, "Lo recibió");
  await expect(courier.getByText("Entregado", { exact: true })).toBeVisible();
  await follow(courier, "Volver a «En camino»");
  await press(courier, "Volver a «En camino»");
  await expect(courier.getByText("En camino", { exact: true })).toBeVisible();
  await courier.context().close();
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("an owner dismisses a transfer, undoes a mistaken payment and cancels", { tag: "@long" }, async ({
    page,
    store,
    allowConsoleError,
  }) => {
    const reference = await reportedOrder(page, "KW701ABC");
    await logInAsOwner(page, store, "/admin/orders?tab=all");
    await page.getByRole("link", { name: reference }).click();
    await follow(page, "Descartar la transferencia");
    await press(page, "Descartar la transferencia");
    await expect(page.getByText("KW701ABC")).toBeHidden();

    await follow(page, "Anotar un pago");
    await page.getByLabel("Importe (CUP)").fill("2400");
    await press(page, "Anotar el pago");
    await expect(page.getByText("Llegó más de lo que se debía.")).toBeVisible();
    await expect(sum(page, "refundDue")).toHaveText("73.90 CUP");
    await follow(page, "Anotar una devolución");
    await page.getByLabel("Importe (CUP)").fill("2400");
    await page.getByLabel("Anoté un pago por error").check();
    await press(page, "Anotar la devolución");
    await expect(sum(page, "due")).toHaveText("2,326.10 CUP");
    await expect(page.getByText("Pago anulado · ")).toBeVisible();

    await follow(page, "Cancelar el pedido");
    await press(page, "Cancelar el pedido");
    await expect(page.locator("[aria-current=step]")).toContainText("Cancelado");
    allowConsoleError(/404/);
    expect((await page.goto("/admin/orders/999999"))?.status()).toBe(404);
  });
});

test("the store sends a shopper none of the back office, and the back office refuses them", async ({
  page,
  allowConsoleError,
}) => {
  await signIn(page);
  const scripts: Promise<string>[] = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  await visit(page, "/orders");
  await page.waitForLoadState("networkidle");
  const sent = (await Promise.all(scripts)).join();
  expect(sent).toContain("Tus pedidos");
  expect(sent).not.toMatch(/Anotar un pago|\/api\/admin|admin-layout/);
  await expect(page.locator("a[href='/admin']")).toHaveCount(0);
  page.removeAllListeners("response");

  allowConsoleError(/403/);
  for (const path of ["/admin/orders", "/admin/orders/1"]) {
    const response = await page.goto(path);
    expect(response?.status()).toBe(403);
    expect(response?.headers()["cache-control"]).toContain("no-store");
    await expect(page.locator("meta[name=robots]")).toHaveAttribute("content", "noindex");
  }
  await expectAccessibleInBothLanguages(page, "Your account is not allowed to see this page");
});

test("several orders are cancelled at once, and a buyer sees their refund and erases their details", {
  tag: "@long",
}, async ({ page, store }) => {
  const name = `Falso${Date.now()}`;
  const place = () => fillCart(page, { "arroz-blanco-1-kg": 1 }).then(() => orderCart(page, { name }));
  const [{ order_url, payform }] = [await place(), await place(), await place()];
  const { id, reference } = payform.transaction;

  await openAdmin(page, store, `/admin/orders?search=${name}`);
  await expect(page.getByRole("checkbox")).toHaveCount(3);
  await page.getByRole("checkbox", { name: reference }).check();
  await press(page, "Marcar todos");
  await follow(page, "Cancelar");
  const unseen = (await place()).payform.transaction.reference;
  await asMerchant(store, "POST", `/orders/${id}/payments`, { amount: 100, method: "cash" });
  await press(page, "Cancelar 3 pedidos");
  await expect(page.getByRole("alert")).toContainText(reference);
  await expect(page.getByRole("listitem")).toHaveText([
    new RegExp(`${unseen}.*Pendiente`),
    /Cancelado/,
    /Cancelado/,
    new RegExp(`${reference}.*Pendiente`),
  ]);
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(0);
  await page.getByRole("checkbox", { name: reference }).check();
  await follow(page, "Cancelar");
  await expect(page.getByRole("dialog")).toContainText("tendrás que devolver el dinero");
  await press(page, "Cancelar el pedido");
  await expect(page.getByRole("link", { name: "Devolver", exact: true })).toBeVisible();

  await asMerchant(store, "POST", `/orders/${id}/refunds`, { amount: 100, method: "cash" });
  await page.context().clearCookies();
  await visit(page, order_url);
  await expect(page.getByRole("main")).toContainText(/Cancelado.*Caridad.*Devuelto por la tienda\$1\.00/s);
  await follow(page, "Borrar mis datos");
  await press(page.getByRole("dialog"), "Borrar mis datos");
  await expect(page.getByText("Los datos personales de este pedido se borraron.")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText(/Caridad|Calle 42/);
});
