import type { Browser, Page } from "@playwright/test";
import { plainPicture } from "#server/testing/pictures.ts";
import { follow, press } from "../../support/controls.ts";
import { cardOf, handOver, takeCash } from "../../support/couriers.ts";
import { dayName, deliverTo, promise, typeCheckout } from "../../support/delivery-days.ts";
import { test as base, expect } from "../../support/fixtures.ts";
import { asMerchant, openAdmin, orderIdOf } from "../../support/merchant.ts";
import { publishProduct } from "../../support/products.ts";
import { RunningStore } from "../../support/running-store.ts";
import {
  checkoutField,
  expectPlaced,
  hydrated,
  placeOrder,
  signalReturns,
  total,
  visit,
} from "../../support/shopping.ts";

const test = base.extend<{ shop: RunningStore }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  shop: async ({}, use) => {
    const store = await RunningStore.createReal("duena@example.com");
    await store.start();
    await use(store);
    await store.remove();
  },
  baseURL: ({ shop }, use) => use(shop.url),
});

function anotherPhone(browser: Browser, shop: RunningStore): Promise<Page> {
  return browser.newPage({ baseURL: shop.url, serviceWorkers: "allow" });
}

test("one order goes from its payer to the packer, through a blackout with the courier, and back as proof and a claim", async ({
  page: payer,
  browser,
  shop,
}) => {
  test.slow();
  const [office, courier] = [await anotherPhone(browser, shop), await anotherPhone(browser, shop)];
  const { version } = (await asMerchant(shop, "GET", "/zones")) as { version: string };
  await asMerchant(shop, "PUT", "/zones", { provinces: ["32"], price: 300, version });
  const schedule = { weekdays: [2, 5], lead_days: 2, capacity: 10, minimum_order: 1000, free_from: 5000 };
  await asMerchant(shop, "PUT", "/zones/32/schedule", schedule);
  const oil = await publishProduct(shop, "Aceite de girasol 1 L", { price: 400, stock: 10 });

  const { reference, day } = await test.step("the payer is promised a day", async () => {
    await visit(payer, `/products/${oil.slug}`);
    await deliverTo(payer, "Gibara");
    for (const left of ["$6.00", "$2.00", "$38.00"]) {
      await payer.locator("#buy").getByRole("button", { name: "Añadir al carrito" }).press("Enter");
      await expect(promise(payer)).toContainText(`Faltan ${left}`);
    }
    await visit(payer, "/checkout");
    await typeCheckout(payer);
    await payer.getByText("nota, otro teléfono o regalo").click();
    await checkoutField(payer, "courier_note").fill("Portón verde");
    await checkoutField(payer, "second_phone").fill("52223344");
    await checkoutField(payer, "gift_message").fill("Un beso, mami");
    await expect(total(payer)).toHaveText("$15.00 USD");
    const day = await checkoutField(payer, "delivery_day").inputValue();
    await placeOrder(payer);
    const reference = await expectPlaced(payer);
    return { reference, day };
  });
  const delivery = { id: await orderIdOf(shop, reference), reference, address: "" };

  await test.step("the packer finds it under its day, and a courier with no email gets it", async () => {
    const added = await asMerchant(shop, "POST", "/people", {
      name: "Yoel",
      phone: "53334455",
      role: "courier",
    });
    const { url, member } = (added as { data: { url: string; member: { id: number } } }).data;
    await asMerchant(shop, "POST", `/orders/${delivery.id}/state`, { state: "confirmed" });
    await openAdmin(office, shop, `/admin/orders/to-pack?day=${day}`);
    await expect(office.getByRole("main")).toContainText(/3.*Aceite de girasol|Aceite de girasol 1 L.*3/);
    await visit(office, `/admin/orders/${delivery.id}`);
    await follow(office, "Empacar el pedido");
    await expect(office.getByRole("main")).toContainText(dayName(day), { ignoreCase: true });
    await press(office, "Ya está empacado");
    await expect(office.getByRole("button", { name: "Marcar en camino" })).toBeVisible();
    const orders = [{ id: delivery.id, expected_courier_id: null }];
    await asMerchant(shop, "POST", "/couriers/assignments", { courier_id: member.id, orders });
    await visit(courier, url);
    await press(courier, "Ver mis entregas");
    await expect(courier.getByText("Abre sin conexión")).toBeVisible();
  });

  await test.step("the courier delivers it with the store stopped", async () => {
    await shop.kill();
    await courier.reload();
    await hydrated(courier);
    await expect(cardOf(courier, delivery)).toContainText("Portón verde");
    await press(cardOf(courier, delivery), "Marcar en camino");
    await takeCash(courier, delivery, "20");
    const photo = { name: "puerta.png", mimeType: "image/png", buffer: await plainPicture("green") };
    await courier.getByLabel("Hacer una foto").setInputFiles(photo);
    await expect(courier.getByRole("img", { name: "Foto de la entrega" })).toBeVisible();
    await handOver(courier, "Su vecina Nena");
    await shop.start();
    await signalReturns(courier);
    await expect(courier.getByText("sin enviar", { exact: true })).toHaveCount(0);
  });

  await test.step("the payer's mail leads to the proof, and a claim is refunded", async () => {
    const mail = (await shop.mailbox("yanet@example.com", 4)).find(({ subject }) =>
      /entregado/.test(subject),
    );
    expect(mail?.text).toContain("Su vecina Nena");
    await expect(async () => {
      await visit(payer, mail?.links[0] ?? "");
      await expect(payer.getByRole("main").getByRole("img", { name: /entrega/ })).toBeVisible({
        timeout: 1000,
      });
    }).toPass();
    await follow(payer, "Avisar de un problema");
    await payer.getByLabel("¿Cuánto de ese producto?").fill("1");
    await payer.getByLabel("¿Qué pasó?").selectOption("damaged");
    await press(payer, "Enviar la reclamación");
    await expect(payer.getByText("Recibimos tu reclamación")).toBeVisible();

    await visit(office, "/admin");
    await office.getByRole("link", { name: /reclamaci/i }).click();
    // Today links to the product too, among its best sellers.
    await office.getByRole("link", { name: /Aceite de girasol.*dañado/ }).click();
    await office.getByText("Reembolsar", { exact: true }).click();
    await press(office, "Aceptar y devolver");
    await expect(office.getByRole("button", { name: "Aceptar y devolver" })).toBeHidden();
    await visit(payer, mail?.links[0] ?? "");
    await expect(payer.getByRole("main")).toContainText(/dañado.*4\.00/s);
  });
});
