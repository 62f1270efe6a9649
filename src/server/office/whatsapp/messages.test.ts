import { describe, expect, test } from "vitest";
import { MAX_WHATSAPP_URL_LENGTH } from "#domain/store/limits.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { addProduct, CHECKOUT_FORM, putInCart } from "#server/testing/fixtures.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { formId } from "#server/testing/payments.ts";

const { store, merchant, rice } = await startPayingStore();
const staff = await signedIn(store, { role: "staff" });
const HOME = {
  shipping_method: "home_shipping",
  province: "La Habana",
  municipality: "Playa",
  address: "Calle 42 #1",
};

async function enter(fields: object) {
  const order = {
    lines: [{ product_id: rice.id, quantity: 1 }],
    name: "Caridad",
    phone: "51234567",
    ...HOME,
    ...fields,
  };
  const { id, reference, order_url } = (await merchant.post("/api/admin/orders", order)).body.data;
  return { id, reference, link: store.config.publicUrl + order_url };
}

async function draft(path: string) {
  const { status, headers } = await staff.get(`/api/admin/${path}`);
  expect(status).toBe(303);
  const url = new URL(headers.get("Location") ?? "");
  return {
    url: url.href,
    to: url.origin + url.pathname,
    text: url.searchParams.get("text")?.replaceAll("\u00a0", " "),
  };
}

const move = (id: number, state: string) => staff.post(`/api/admin/orders/${id}/state`, { state });

describe("about an order", () => {
  test("a new one is summed up with its link, and later messages are short", async () => {
    const pork = await addProduct(store, "Cerdo *extra*", { price: 240, unit: "lb" });
    const lines = [
      { product_id: rice.id, quantity: 2 },
      { product_id: pork.id, quantity: 1.5 },
    ];
    const { id, reference, link } = await enter({ lines, shipping: 200_000, payment: formId("transfer") });
    const hello = `Hola, Caridad. Te escribimos de Jabita. Tu pedido ${reference}`;
    expect(await draft(`orders/${id}/whatsapp`)).toMatchObject({
      to: "https://wa.me/5351234567",
      text: `${hello} está confirmado.

• 2 × Arroz: 8,000.00 CUP
• 1.5 lb Cerdo ＊extra＊: 1,440.00 CUP

Entrega: 2,000.00 CUP
*Total: 11,440.00 CUP*
Lo que va por peso se ajusta al pesarlo.

Lo llevamos a: Calle 42 #1, Playa

Falta pagar 11,440.00 CUP.
Puedes verlo y pagarlo aquí:
${link}`,
    });

    await staff.post(`/api/admin/orders/${id}/payments`, { amount: 1_144_000, method: "transfer" });
    await move(id, "preparing");
    const text = async (query = "") => (await draft(`orders/${id}/whatsapp${query}`)).text;
    const see = `Puedes verlo aquí:\n${link}`;
    expect(await text("?to=recipient")).toBe(`${hello} se está preparando.\n\nYa está pagado.\n${see}`);
    expect(await text("?about=question")).toBe(
      `${hello} se está preparando. Tenemos una pregunta.\n\n${see}`,
    );
    await move(id, "cancelled");
    expect(await text()).toBe(`${hello} se canceló.\n\nTenemos que devolverte 11,440.00 CUP.\n${see}`);
  });

  test("a gift's buyer gets their own language, and its recipient no price, link or buyer", async () => {
    const buyer = store.visitor();
    await putInCart(buyer, rice);
    const { body } = await buyer.post(
      "/api/orders",
      { ...CHECKOUT_FORM, payment: formId("transfer") },
      { "Accept-Language": "en" },
    );
    const { id, reference } = body.payform.transaction;
    await move(id, "confirmed");
    const toBuyer = await draft(`orders/${id}/whatsapp?to=buyer`);
    expect(toBuyer.to).toBe("https://wa.me/13055550123");
    expect(toBuyer.text).toContain(`Your order ${reference} for Caridad is confirmed.`);
    expect(toBuyer.text).toContain(body.order_url);
    expect(await draft(`orders/${id}/whatsapp?to=recipient`)).toMatchObject({
      to: "https://wa.me/5351234567",
      text: `Hola, Caridad. Te escribimos de Jabita. El pedido ${reference} a tu nombre está confirmado.\n¿A qué hora puedes recibirlo?`,
    });
  });

  test("a delivered order's debt is not said to be payable at its link", async () => {
    const { id, link } = await enter({ shipping_method: "counter", payment: formId("transfer") });
    expect((await draft(`orders/${id}/whatsapp`)).text).toContain(
      `Falta pagar 4,000.00 CUP.\nPuedes verlo aquí:\n${link}`,
    );
  });

  test("a recipient is told the cash to have ready", async () => {
    const { id } = await enter({ beneficiary_name: "Odalys", beneficiary_phone: "63123456" });
    await move(id, "preparing");
    await move(id, "out_for_delivery");
    const { cash_to_collect, totalFormatted } = (await staff.get(`/api/admin/orders/${id}`)).body.data;
    expect(cash_to_collect).toBeGreaterThan(0);
    expect((await draft(`orders/${id}/whatsapp?to=recipient`)).text).toContain(
      `ya va en camino.\nAl recibirlo se pagan ${totalFormatted.replace("\u00a0", " ")} en efectivo.`,
    );
  });

  test("a long one keeps its total and its link, and counts the lines that it leaves out", async () => {
    const lines = [];
    for (let n = 0; n < 40; n++)
      lines.push({ product_id: (await addProduct(store, `Jamón añejo número ${n}`)).id, quantity: 1 });
    const { id, link } = await enter({ lines, address: "ñ".repeat(500), shipping: 500 });
    const { url, text = "" } = await draft(`orders/${id}/whatsapp`);
    expect(url.length).toBeLessThanOrEqual(MAX_WHATSAPP_URL_LENGTH);
    expect(text).toContain(`… y ${40 - text.split("•").length + 1} más, en el enlace`);
    expect(text).toContain("Total: $405.00 USD");
    expect(text.endsWith(link)).toBe(true);
  });

  test("there is none for a landline, or for a sale to nobody", async () => {
    const { id } = await enter({ beneficiary_name: "Odalys", beneficiary_phone: "78321234" });
    const order = (await staff.get(`/api/admin/orders/${id}`)).body.data;
    expect([order.buyer.is_mobile, order.beneficiary.is_mobile]).toEqual([true, false]);
    const sale = await enter({ shipping_method: "counter", name: undefined, phone: undefined });
    for (const path of [
      `orders/${id}/whatsapp?to=recipient`,
      `orders/${sale.id}/whatsapp`,
      "customers/78321234/whatsapp",
    ])
      expect((await staff.get(`/api/admin/${path}`)).status, path).toBe(404);
  });
});

test("a customer is reminded only of what delivered orders owe", async () => {
  const phone = "52000001";
  const hello = "Hola, Caridad. Te escribimos de Jabita.";
  await enter({ phone });
  expect((await draft(`customers/${phone}/whatsapp`)).text).toBe(hello);
  const { id, reference, link } = await enter({ phone, shipping_method: "counter" });
  await merchant.post(`/api/admin/orders/${id}/payments`, { amount: 400, method: "cash" });
  expect((await draft(`customers/${phone}/whatsapp`)).text).toBe(
    `${hello} Te recordamos que queda por pagar 6.00 USD:\n\n• ${reference}: 6.00 USD\n${link}\n\nSi ya pagaste, avísanos para anotarlo. ¡Gracias!`,
  );
});
