import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Locator, Page } from "@playwright/test";
import { plainPicture } from "#server/testing/pictures.ts";
import { startSmtpServer } from "#server/testing/smtp-server.ts";
import {
  BOT_TOKEN,
  startCommand,
  startTelegramServer,
  type TelegramServer,
} from "#server/testing/telegram-server.ts";
import { claimRice } from "../support/claims.ts";
import { DoubleTapper, GAPS } from "../support/double-taps.ts";
import { test as base, expect } from "../support/fixtures.ts";
import { asMerchant, openAdmin } from "../support/merchant.ts";
import { publishProduct } from "../support/products.ts";
import { RunningStore } from "../support/running-store.ts";
import { buttonNamed, lastSale, pasteMessage, scan, tileOf } from "../support/selling.ts";
import { callApi, fillCart, orderCart, RICE, visit } from "../support/shopping.ts";

/** Goes through every button of the back office that writes. A new write of the API fails it until it has a step here. */

const WITHOUT_A_STEP = {
  "POST /api/admin/checklist/{step}": "Only a new store has it. first-sale.spec.ts taps it twice.",
  "PUT /api/admin/main-currency": "The same.",
  "PUT /api/admin/imports/{id}/pictures": "It fetches from other people's servers.",
  "POST /api/admin/orders/{id}/amendments/preview": "It stores nothing, and no tap sends it.",
  "POST /api/admin/orders/quote": "The same.",
  "POST /api/admin/selling/readings": "The same.",
  "POST /api/admin/orders/cancellations": "The queue sends an action instead.",
  "POST /api/admin/deliveries/{id}/cash": "The sheet sends a report instead.",
  "POST /api/admin/deliveries/{id}/collections": "The same.",
  "POST /api/admin/deliveries/{id}/state": "The same.",
  "POST /api/admin/orders/{id}/reductions": "The screens send an amendment instead.",
};

/** It changes every setting, so it has a store of its own, whose central bank and Telegram are stand-ins. */
const test = base.extend<{ own: RunningStore; telegram: TelegramServer }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  telegram: async ({}, use) => {
    const telegram = await startTelegramServer();
    await use(telegram);
    telegram.close();
  },
  own: async ({ telegram }, use) => {
    const rates = JSON.stringify({ tasas: [{ codigoMoneda: "USD", tasaEspecial: 5000 }] });
    const bank = createServer((_, reply) => reply.end(rates));
    await once(bank.listen(0, "127.0.0.1"), "listening");
    const CENTRAL_BANK_URL = `http://127.0.0.1:${(bank.address() as AddressInfo).port}`;
    const own = await RunningStore.create(process.env.E2E_TEMPLATE, {
      CENTRAL_BANK_URL,
      TELEGRAM_URL: telegram.url,
    });
    await own.start();
    await use(own);
    await own.remove();
    bank.close();
  },
  baseURL: ({ own }, use) => use(own.url),
});

type Fields = Record<string, string | boolean>;

function adminOf(page: Page, store: RunningStore, tapper: DoubleTapper, telegram: TelegramServer) {
  async function fill(form: Locator, fields: Fields): Promise<void> {
    for (const [name, value] of Object.entries(fields)) {
      const field = form.locator(`[name="${name}"]`);
      if (typeof value === "boolean") await field.setChecked(value);
      else if (await field.evaluate(({ tagName }) => tagName === "SELECT")) await field.selectOption(value);
      else await field.fill(value);
    }
  }
  async function send(intent: string, fields: Fields = {}, writes = 1): Promise<void> {
    const form = page.locator(`form:has(> [name=intent][value=${intent}])`).last();
    await fill(form, fields);
    await tapper.tap(form.locator("[type=submit]:enabled").first(), writes);
  }
  const opener = (name: string): Locator =>
    page.locator(`a:is([href$="task=${name}"], [href*="task=${name}&"])`).last();
  return {
    page,
    store,
    tapper,
    telegram,
    send,
    opener,
    open: (path: string) => visit(page, `/admin/${path}`),
    /** Of the last row that has it. */
    async task(name: string, fields?: Fields): Promise<void> {
      await opener(name).press("Enter");
      await send(name, fields);
    },
    async upload(name: string, buffer: Buffer, mimeType: string): Promise<void> {
      await page.locator("input[type=file]").last().setInputFiles({ name, mimeType, buffer });
    },
  };
}

type Admin = ReturnType<typeof adminOf>;

async function placeOrder(page: Page): Promise<{ id: number; report(number: string): Promise<unknown> }> {
  await fillCart(page, { [RICE]: 3 });
  const forms = (await (await page.request.get("/api/payforms/active")).json()).data as {
    id: number;
    name: string;
  }[];
  const payment = forms.find(({ name }) => name === "Transferencia a tarjeta")?.id;
  const { order_url, payform } = await orderCart(page, { payment });
  const link = order_url.replace("/order/", "/api/order-links/");
  return {
    id: payform.transaction.id,
    report: (transaction_number) => callApi(page, "POST", `${link}/transfer`, { transaction_number }),
  };
}

const STEPS: Record<string, (admin: Admin) => Promise<void>> = {
  async people({ page, open, task }) {
    await open("people");
    await task("add", { name: "Zoila", email: "zoila@example.com" });
    await page.keyboard.press("Escape");
    await task("link");
    await page.keyboard.press("Escape");
    await task("role");
    await task("remove");
    await task("courier", { name: "Dania", phone: "52223333" });
  },

  async reports({ page, store, open, send }) {
    const { id } = await placeOrder(page);
    for (const state of ["confirmed", "cancelled"])
      await asMerchant(store, "POST", `/orders/${id}/state`, { state });
    const now = new Date().toISOString();
    const { value = "" } = (await page.context().cookies()).find(({ name }) => name === "XSRF-TOKEN") ?? {};
    await page.request.post(`/api/admin/deliveries/${id}/reports`, {
      headers: { "X-XSRF-TOKEN": value, "Idempotency-Key": "late" },
      data: { kind: "delivered", happened_at: now, sent_at: now },
    });
    await open(`orders/${id}`);
    await send("closeReports");
  },

  async till({ page, open, send, task }) {
    await open("till");
    await task("float", { "amounts.CUP": "1000" });
    await task("out", { amount: "5", reason: "Hielo" });
    await task("void");
    for (const field of await page.locator("[name^='counted.']").all()) await field.fill("10");
    await send("close");
  },

  async customers({ page, open, send }) {
    await open("customers");
    await page.locator('main a[href^="/admin/customers/"]').first().click();
    await send("note", { note: "Paga los viernes" });
  },

  async days({ page, store, open, send, task }) {
    await open("zones/2301/schedule");
    await send("schedule", { capacity: "50" });
    await task("remove");

    const { id } = await placeOrder(page);
    await open(`orders/${id}`);
    await task("day", { reason: "Llueve" });
    const chat = { shipping_method: "local_pickup", name: "Ana", phone: "52223344" };
    const lines = [{ product_id: (await publishProduct(store, "Guarapo", { price: 100 })).id, quantity: 1 }];
    const { data } = (await asMerchant(store, "POST", "/orders", { ...chat, lines })) as {
      data: { id: number };
    };
    await asMerchant(store, "PUT", `/orders/${data.id}/delivery-day`, { day: "2199-01-01" });
    await open(`orders/${data.id}`);
    await send("told");
    await asMerchant(store, "POST", `/orders/${data.id}/state`, { state: "cancelled" });
    await open("days");
    await page
      .getByRole("link", { name: /La Habana [1-9]/ })
      .last()
      .press("Enter");
    await task("close", { zone: "23" });
    await send("reopen");
    await task("move", { reason: "No hay combustible", zone: "23" });
  },

  async orders({ page, store, tapper, open, opener, send, task, upload }) {
    const yoel = { name: "Yoel", email: "yoel@example.com", role: "courier" };
    const { data } = (await asMerchant(store, "POST", "/people", yoel)) as {
      data: { member: { id: number } };
    };
    const order = await placeOrder(page);
    await order.report("KW700ABC");
    await open(`orders/${order.id}`);
    await task("dismiss");
    await task("correct", { name: "Odalys" });
    await tapper.tap(page.getByRole("link", { name: /^Quitar «Arroz/ }), 0);
    await page.getByLabel("De 3, sí hay").fill("2");
    await tapper.tap(page.getByRole("button", { name: "Dejar fuera 1" }), 0);
    await tapper.tap(page.getByRole("button", { name: "Guardar" }));
    await expect(page.getByRole("checkbox", { name: /^2 × Arroz/ })).toBeChecked();
    await open(`orders/${order.id}`);
    await send("note", { text: "Llamar antes" });
    for (const _ of ["confirmed", "preparing", "out for delivery"]) await send("advance");
    await expect(page.locator("[aria-current=step]")).toContainText("En camino");
    await task("back");
    await task("assign", { courier_id: String(data.member.id) });

    // His sheet has only this order. Which of the demo's are on the way depends on the hour.
    await open(`deliveries?courier=${data.member.id}`);
    await send("advance");
    await task("cash", { "tenders.0.amount": "100" });
    await send("deliver");
    await task("back");
    await task("missed");
    await page.getByRole("checkbox").last().check();
    await send("marked");

    await order.report("KW701ABC");
    await open("orders/sms");
    const text =
      "El titular del telefono 5355550000 le ha realizado una transferencia a la cuenta 9200000000000000 de 100.00 CUP. Nro. Transaccion KW701ABC.";
    await send("find", { text });
    await send("record");
    await task("undo");
    await task("payment", { "tenders.0.amount": "99999" });
    await task("closeFlags");
    await task("refund");
    await tapper.tap(opener("deliver"), 0);
    await send("deliver");
    await opener("proof").press("Enter");
    await upload("puerta.png", await plainPicture("teal"), "image/png");
    await send("proof", { received_by: "Caridad" }, 2);
    await task("removePhoto");
    await page.getByRole("link", { name: "Devolución de productos" }).press("Enter");
    await page.getByLabel(/^Vuelve de «Arroz/).fill("1");
    await tapper.tap(page.getByRole("button", { name: "Continuar" }), 2);
    await send("return");
    await task("erase");

    await open(`orders/${(await placeOrder(page)).id}`);
    await task("cancel");
  },

  async claims({ page, store, open, send, task }) {
    for (const answer of ["refund", "replacement", "refusal", "voucher"]) {
      await open(`claims/${await claimRice(page, store)}?answer=${answer}`);
      await send(answer, answer === "refusal" ? { reason: "Llegó completo" } : {});
    }
    await task("withdraw");
    await open("settings/claims");
    await send("save", { days: "5" });
  },

  async queue({ page, open, send, task }) {
    for (const _ of ["confirmed alone", "confirmed ticked", "cancelled"]) await placeOrder(page);
    await open("orders?tab=new");
    await send("step");
    await page.getByRole("checkbox").last().check();
    await send("ticked");
    await page.getByRole("checkbox").last().check();
    await task("cancel");
  },

  async telegram({ page, telegram, open, send, task }) {
    await open("settings/telegram");
    await send("token", { token: BOT_TOKEN });
    const link = await page.getByRole("link", { name: "Abrir Telegram" }).getAttribute("href");
    telegram.receive(startCommand(String(link)), { id: 5, first_name: "Zoila" });
    await expect(page.getByText("llegan al chat «Zoila»")).toBeVisible();
    await send("test");
    await task("unlink");
    await send("link");
    await task("remove");
  },

  async products({ page, open, send, task, upload }) {
    await open("products/new");
    await upload("foto.png", await plainPicture("green"), "image/png");
    await page.getByAltText("Foto 1").waitFor();
    await send("create", { "name.es": "Guanábana", price: "2", stock: "5" });
    await send("save", { price: "3" });
    await task("add", { change: "2" });
    await task("remove", { change: "1" });
    await task("count", { value: "9" });
    await task("archive");
    await send("restore");
    await open("products?search=guanabana");
    await send("quick", { price: "4" });
    await open("products/prices?search=guanabana");
    await send("preview", { value: "10" }, 0);
    await send("apply");
    await expect(page.getByLabel("Precio (USD)")).toHaveValue("4.40");
    await page.getByRole("link", { name: "Guanábana" }).press("Enter");
    await page.getByText("Variantes", { exact: true }).press("Enter");
    await task("variant", {
      "options.0.name": "Tamaño",
      "own_options.0.value": "Chica",
      "options.0.value": "Grande",
    });
    await page.getByLabel("Nombre de la familia").waitFor();
    await send("save", { name: "Guanábanas" });
  },

  async categories({ open, opener, task }) {
    await open("categories");
    await task("create", { "name.es": "Viandas" });
    await task("rename", { "name.es": "Viandas frescas" });
    await task("move");
    await opener("rename").press("Enter");
    await task("delete");
  },

  async importing({ open, send, task, upload }) {
    await open("import");
    await upload("granos.csv", Buffer.from("sku;name;price\nG-1;Haba;1.250"), "text/csv");
    await send("read");
    await task("discard");
    await open("import");
    await upload("granos.csv", Buffer.from("sku,name,vale\nG-1,Haba,2"), "text/csv");
    await send("columns", { "columns.2": "price" });
    await send("confirm");
  },

  async terms({ page, open, send, task }) {
    await open("discounts/new");
    await send("save", { value: "5", "name.es": "Rebaja", "description.es": "Un poco menos" });
    await page.getByRole("link", { name: /^Rebaja 5/ }).press("Enter");
    await send("save", { value: "6" });
    await page.getByRole("link", { name: /^Rebaja 6/ }).press("Enter");
    await task("delete");

    await open("payment-forms/new/zelle");
    await send("save", { "settings.zelle.address": "305 555 0123", "settings.zelle.holder": "Ana Díaz" });
    await open("payment-forms/new/cash");
    await send("save", { "name.es": "Al mensajero" });
    await send("switch");
    await send("move");
    await page.getByRole("link", { name: "Al mensajero", exact: true }).press("Enter");
    await send("save", { "name.es": "En la puerta" });
    await page.getByRole("link", { name: "En la puerta", exact: true }).press("Enter");
    await task("delete");

    await open("zones");
    await task("coverage", { "provinces.21": false });
    await send("pickup", { address: "Calle 23 #456" });
    await open("zones/23");
    await send("pause");
    await task("prices", { price: "9" });
  },

  async settings({ page, store, open, opener, send, task, upload }) {
    await open("settings/store");
    await send("save");
    for (const part of ["look", "social", "staff"]) {
      await open(`settings/${part}`);
      await send("save");
    }
    await open("settings/banners");
    await opener("add").press("Enter");
    await upload("foto.png", await plainPicture("orange"), "image/png");
    await page.getByAltText("Foto 1").waitFor();
    await send("add", { "title.es": "Fin de año", "text.es": "Todo para la cena." });
    await task("edit", { "title.es": "Año nuevo" });
    await send("move");
    await task("remove");
    await open("settings/pages/returns/es");
    await send("save", { text: "Te lo cambiamos." });
    await task("restore");
    await open("settings/synonyms");
    await task("add", { words: "buchito, café" });
    await task("edit", { words: "buchito, café, colada" });
    await task("remove");
    await open("settings/ratings");
    await send("hide");
    await open("settings/backups");
    await send("make");

    await page.request.get("/api/products-for-store?search=zzyzx");
    await open("settings/searches");
    await task("dismiss");
    await callApi(page, "POST", "/api/newsletter/subscriptions", { email: "ana@example.com" });
    const [mail] = await store.mailbox("ana@example.com");
    await callApi(page, "POST", `/api/newsletter/subscriptions/${mail?.links[0]?.split("/").pop()}/confirm`);
    await open("settings/subscribers");
    await task("remove");
  },

  async selling({ page, store, tapper, open }) {
    await publishProduct(store, "Casabe", { stock: 0 });
    await open("counter");
    await scan(page, "8502000000012");
    await buttonNamed(page, "Asignar").press("Enter");
    await page.getByRole("dialog").getByRole("searchbox").fill("casabe");
    await tapper.tap(tileOf(page.getByRole("dialog"), "Casabe"));
    await tapper.tap(buttonNamed(page, "Cobrar"), 0);
    await buttonNamed(page, "Corregir existencias").press("Enter");
    await page.getByLabel("¿Cuánto hay de verdad?").fill("5");
    await tapper.tap(buttonNamed(page, "Guardar y seguir"));
    await tapper.tap(buttonNamed(page, "Terminar"));
    await expect(lastSale(page)).toBeVisible();

    await open("orders/new");
    await pasteMessage(page, "2 casabes\n56781234");
    await page.getByLabel("Nombre", { exact: true }).fill("Dania");
    await buttonNamed(page, "Lo recoge").press("Enter");
    await tapper.tap(buttonNamed(page, "Guardar"));
    await expect(page.getByRole("region", { name: "Último pedido" })).toBeVisible();
  },

  async mail({ open, send, task }) {
    const smtp = await startSmtpServer();
    try {
      await open("settings/mail");
      const { port } = new URL(smtp.url);
      await send("save", {
        from: "avisos@example.cu",
        host: "127.0.0.1",
        port,
        user: "tienda",
        password: "p@ss",
      });
      await send("test");
      await task("remove");
    } finally {
      await smtp.close();
    }
  },

  async currencies({ page, open, send, task }) {
    await open("currencies");
    await task("add", { short_name: "MXN", "name.es": "Peso mexicano", symbol: "MXN", rate: "18" });
    await send("rate", { rate: "19" });
    await page.getByRole("link", { name: "Opciones de MXN" }).press("Enter");
    await task("remove");
    await page.getByRole("link", { name: "Opciones de CUP" }).press("Enter");
    await send("edit", { source: "central_bank" }, 2);
    await send("refresh");
    await send("accept");
    await page.getByRole("link", { name: "Opciones de EUR" }).press("Enter");
    await task("main");
  },
};

for (const gap of GAPS) {
  test(`in the back office, two taps ${gap} ms apart do what one does`, async ({ page, own, telegram }) => {
    test.slow();
    const tapper = await DoubleTapper.on(page, gap);
    await openAdmin(page, own, "/admin");
    for (const [name, step] of Object.entries(STEPS))
      await test.step(name, () => step(adminOf(page, own, tapper, telegram)));
    const untapped = (await tapper.untapped()).filter((route) => route.includes("/admin/"));
    expect(untapped.sort()).toEqual(Object.keys(WITHOUT_A_STEP).sort());
  });
}
