import type { Page } from "@playwright/test";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { expectAccessible } from "../../support/accessibility.ts";
import { follow, press, pressByPart } from "../../support/controls.ts";
import { expect, test } from "../../support/fixtures.ts";
import { asMerchant, openAdmin } from "../../support/merchant.ts";
import { callProduct, publishProduct } from "../../support/products.ts";
import type { RunningStore } from "../../support/running-store.ts";
import { callApi, hydrated, orderCart, visit } from "../../support/shopping.ts";

const sum = (page: Page, name: string) => page.locator(`[data-sum=${name}] dd`);

/** In dollars, for cash, with 3.00 of delivery. */
async function placeOrder(page: Page, email: string, lines: [{ id: number }, number][]): Promise<number> {
  await page.request.get("/sanctum/csrf-cookie");
  await page
    .context()
    .addCookies([{ name: "currency", value: "USD", url: (await page.request.get("/healthz")).url() }]);
  const named = lines.map(([{ id }, quantity]) => ({ product_id: id, quantity }));
  return (await orderCart(page, { email, lines: named, if_missing: "call" })).payform.transaction.id;
}

async function readOrder(store: RunningStore, id: number): Promise<AdminOrder> {
  return ((await asMerchant(store, "GET", `/orders/${id}`)) as { data: AdminOrder }).data;
}

test("an order is weighed, swapped and added to, and a save whose reply is lost counts once", {
  tag: "@long",
}, async ({ page, store, allowConsoleError }) => {
  const sell = (name: string, price: number, more = {}) =>
    publishProduct(store, name, { price, stock: 20, ...more });
  const meat = await sell("Jutía", 240, { unit: "lb" });
  const [jam, dearerJam] = [await sell("Jalea de hicaco", 300), await sell("Jalea de caimito", 400)];
  const [starch, otherStarch] = [await sell("Sagú fino", 100), await sell("Sagú grueso", 100)];
  const sweet = await sell("Raspadura", 50);
  const parts = [starch, sweet].map(({ id }) => ({ product_id: id, quantity: 2 }));
  const combo = await publishProduct(store, "Jolongo", { price: 250, parts });
  const email = "packed@example.com";
  const id = await placeOrder(page, email, [
    [meat, 4],
    [jam, 3],
    [combo, 2],
  ]);
  await asMerchant(store, "POST", `/orders/${id}/state`, { state: "confirmed" });

  await openAdmin(page, store, `/admin/orders/${id}`);
  await follow(page, "Empacar el pedido");
  await expect(page.getByText("0 de 4 en la jaba")).toBeVisible();
  await expect(page.getByText("quiere que lo llames")).toBeVisible();
  await expect(page.getByRole("link", { name: "Llamar: Yanet" })).toHaveAttribute("href", "tel:+13055550123");
  await page.getByRole("checkbox", { name: "4 × Raspadura (2 por combo)" }).check();
  await follow(page, "Falta «Sagú fino»");
  await pressByPart(page, "2 × Sagú grueso");
  await expect(page.getByText("Falta pesar: Jutía.")).toBeVisible();
  await page.getByLabel("Peso de «Jutía»").fill("4,2");
  await follow(page, "Falta «Jalea de hicaco»");
  await press(page, "Uno más");
  await pressByPart(page, "2 × Jalea de caimito");
  await expect(page.getByLabel("El cliente aceptó pagar más")).toBeInViewport();
  await follow(page, "Añadir un producto");
  await page.getByRole("searchbox").fill("raspadura");
  await page.getByRole("button", { name: /^Raspadura/ }).click();
  // 10.08 of meat, 9.00 of jam, 5.00 of combos, 0.50 added and 3.00 of delivery.
  await expect(sum(page, "newTotal")).toHaveText("27.58 USD");

  await page.reload();
  await hydrated(page);
  await expect(page.getByText("5 de 5 en la jaba")).toBeVisible();
  await page.getByLabel("El cliente aceptó pagar más").check();
  await expect(sum(page, "newTotal")).toHaveText("29.58 USD");
  await expectAccessible(page);

  allowConsoleError(/ERR_FAILED/);
  await page.route(`**/api/admin/orders/${id}{,/amendments}`, async (route) => {
    await route.fetch();
    await route.abort();
  });
  await press(page, "Guardar");
  await expect(page.getByRole("alert")).toContainText("No sabemos si esto llegó a guardarse");
  await page.unrouteAll({ behavior: "wait" });
  await press(page, "Guardar");
  await expect(page.getByText("Cambios guardados.")).toBeInViewport();
  await expect(page.getByText("6 de 6 en la jaba")).toBeVisible();
  await press(page, "Ya está empacado");
  await expect(page.getByRole("button", { name: "Marcar en camino" })).toBeVisible();

  expect(await readOrder(store, id)).toMatchObject({ total: 2958, changes: { length: 4 } });
  const goods = [meat, jam, dearerJam, starch, otherStarch, sweet];
  const stocks = await Promise.all(
    goods.map(async ({ id }) => (await callProduct(store, "GET", `/${id}`)).stock),
  );
  expect(stocks).toEqual([15.8, 17, 18, 16, 16, 15]);
  // That it was received, and that it was changed.
  const mails = await store.mailbox(email, 2);
  const told = mails.filter(({ text }) => text.includes("pesó 4.2 lb"));
  expect([mails.length, told.length]).toEqual([2, 1]);
  for (const name of ["Sagú grueso", "Jalea de caimito", "Añadimos: 1 × Raspadura"])
    expect(told[0]?.text).toContain(name);
});

test("a paid order asks only what matters, outlasts someone else's change, and moves to another address", {
  tag: "@long",
}, async ({ page, store, allowConsoleError }) => {
  const fish = await publishProduct(store, "Biajaca", { price: 200, unit: "lb", stock: 2 });
  const fruit = await publishProduct(store, "Canistel", { price: 100 });
  const id = await placeOrder(page, "moved@example.com", [
    [fish, 2],
    [fruit, 3],
  ]);
  await asMerchant(store, "POST", `/orders/${id}/payments`, { amount: 1000, method: "cash" });
  await asMerchant(store, "POST", `/orders/${id}/state`, { state: "preparing" });
  allowConsoleError(/409|422/);

  await openAdmin(page, store, `/admin/orders/${id}/pack`);
  await follow(page, "Marcar en camino");
  await expect(page.getByRole("dialog")).toContainText("Falta pesar: Biajaca");
  await follow(page, "Todavía no");
  await page.getByRole("checkbox", { name: "3 × Canistel" }).check();
  await page.getByLabel("Peso de «Biajaca»").fill("2.5");
  await expect(sum(page, "notCharged")).toHaveText("1.00 USD");
  await expect(page.getByLabel("El cliente aceptó")).toBeHidden();
  await page.getByLabel("Cobrar la diferencia").check();
  await expect(sum(page, "due")).toHaveText("1.00 USD");
  for (const question of ["El cliente aceptó este peso", "Sí hay: corregir las existencias"]) {
    await press(page, "Guardar");
    await expect(page.getByLabel(question)).toBeFocused();
    await page.keyboard.press("Space");
  }

  const line_id = (await readOrder(store, id)).products[1]?.id;
  await asMerchant(store, "POST", `/orders/${id}/reductions`, { line_id, quantity: 1, expected_quantity: 3 });
  await press(page, "Guardar");
  await expect(page.getByText("Revisa otra vez: Canistel.")).toBeInViewport();
  await expect(sum(page, "refundDue")).toHaveText("1.00 USD");
  await page.getByLabel("Sí hay: corregir las existencias").check();
  await press(page, "Guardar");
  await follow(page, "Ver el pedido");

  await follow(page, "Corregir la entrega");
  await page.getByLabel("Provincia").selectOption("Matanzas");
  await page.getByLabel("Municipio").selectOption("Cárdenas");
  await pressByPart(page, "Poner la tarifa de Cárdenas");
  const tariff = Math.round(Number(await page.getByLabel("Precio del envío").inputValue()) * 100);
  await expect(sum(page, "newTotal")).toHaveText(`${((600 + tariff) / 100).toFixed(2)} USD`);
  await page.getByLabel("Teléfono").fill("123");
  await press(page, "Guardar");
  await expect(page.getByLabel("Teléfono")).toHaveAttribute("aria-invalid", "true");
  await expectAccessible(page);
  await page.getByLabel("Teléfono").fill("5 765 4321");
  await press(page, "Guardar");
  await expect(page.getByText("Corregimos la dirección de entrega")).toBeVisible();
  expect(await readOrder(store, id)).toMatchObject({
    total: 600 + tariff,
    municipality: "Cárdenas",
    beneficiary: { name: "Caridad", phone: "+5357654321" },
    products: [{ quantity: 2.5 }, { quantity: 1 }],
  });
});

test("confirming a transfer proposes what the buyer sent, whatever was weighed meanwhile", async ({
  page,
  store,
}) => {
  const meat = await publishProduct(store, "Guanajo", { price: 240, unit: "lb", stock: 20 });
  const lines = [{ product_id: meat.id, quantity: 4 }];
  const { order_url, payform } = await orderCart(page, { lines, payment: 2 });
  const token = order_url.split("/").pop();
  await callApi(page, "POST", `/api/order-links/${token}/transfer`, { transaction_number: "KW800ABC" });
  const { id } = payform.transaction;
  const sent = (await readOrder(store, id)).total;

  await openAdmin(page, store, `/admin/orders/${id}/pack`);
  await page.getByLabel("Peso de «Guanajo»").fill("4.2");
  await expect(sum(page, "notCharged")).toBeVisible();
  await expect(page.getByLabel("Cobrar la diferencia")).not.toBeChecked();
  await page.getByLabel("Peso de «Guanajo»").fill("3.6");
  await expect(sum(page, "notCharged")).toBeHidden();
  await press(page, "Guardar");
  await expect.poll(async () => (await readOrder(store, id)).total).toBeLessThan(sent);

  await visit(page, `/admin/orders/${id}`);
  await follow(page, "Confirmar la transferencia");
  await expect(page.getByLabel("Importe (CUP)")).toHaveValue((sent / 100).toFixed(2));
  await press(page, "Anotar el pago");
  await expect(sum(page, "refundDue")).toBeVisible();
});
