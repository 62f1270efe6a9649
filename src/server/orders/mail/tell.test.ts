import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { formatHavanaTime } from "#domain/time/time-zone.ts";
import { paymentForms } from "#server/terms/payment-forms/tables.ts";
import { advanceOrder } from "#server/testing/orders.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { formId, order, type TestOrder } from "#server/testing/payments.ts";

const { store, rice, view, mails, headlines, asMerchant, retry, passTime } = await startPayingStore();

const CARD = "Tarjeta: 9200000000000000";
const CHANGED = "nueva forma de pago";

const lastMail = async (placed: TestOrder) => (await mails(placed, placed.email)).at(-1)?.text ?? "";
const pay = (placed: TestOrder, amount: number) =>
  asMerchant(placed, "payments", { amount, method: "transfer" });

describe("a transfer's mail", () => {
  test("has all that is needed to pay", async () => {
    const placed = await order(store, "transfer", rice);
    const { payment } = await view(placed);
    const text = await lastMail(placed);
    for (const line of [
      "Transfiere el importe exacto",
      `Importe a transferir: ${payment.dueFormatted}`,
      CARD,
      "Móvil a confirmar: 51234567",
      `Referencia: ${placed.reference}`,
      `(hora de Cuba): ${formatHavanaTime(new Date(payment.expiresAt), "es")}`,
    ])
      expect(text).toContain(line);
    expect(text.match(/hora de Cuba/g)).toHaveLength(1);
  });

  test("asks for the rest after a part payment, and for nothing once it is paid or cancelled", async () => {
    const placed = await order(store, "transfer", rice);
    await pay(placed, 100_000);
    const { due, dueFormatted } = (await view(placed)).payment;
    expect(await lastMail(placed)).toContain(`Importe a transferir: ${dueFormatted}\n${CARD}`);
    await pay(placed, due);
    expect(await lastMail(placed)).not.toContain(CARD);

    const left = await order(store, "transfer", rice);
    await left.buyer.post(`${left.link}/cancel`);
    expect(await lastMail(left)).not.toContain(CARD);
  });

  test("does not ask again for a transfer that the buyer has reported", async () => {
    const placed = await order(store, "transfer", rice);
    await placed.buyer.post(`${placed.link}/transfer`, { transaction_number: "KW1" });
    await advanceOrder(store, placed.id, "out_for_delivery");
    expect(await lastMail(placed)).toMatch(/ya salió.*comprobando tu transferencia.*Ver el pedido/s);
    expect(await lastMail(placed)).not.toMatch(/Tarjeta|Falta por pagar/);
  });

  test("warns against paying twice whoever comes back to a transfer that they reported", async () => {
    const placed = await order(store, "transfer", rice);
    await placed.buyer.post(`${placed.link}/transfer`, { transaction_number: "KW2" });
    for (const kind of ["cash", "transfer"] as const)
      await placed.buyer.post(`${placed.link}/payment`, { payment: formId(kind) });
    expect(await lastMail(placed)).toMatch(/no pagues otra vez.*Tarjeta/s);
  });

  test("never gives a card that the store has switched off", async () => {
    const placed = await order(store, "transfer", rice);
    const setActive = (isActive: boolean) =>
      store.db
        .update(paymentForms)
        .set({ isActive })
        .where(eq(paymentForms.id, formId("transfer")));
    await setActive(false);
    await pay(placed, 100_000);
    await setActive(true);
    expect(await lastMail(placed)).toContain("Falta por pagar");
    expect(await lastMail(placed)).not.toContain(CARD);
  });
});

describe("a change of payment form", () => {
  test("sends the new instructions, once", async () => {
    const placed = await order(store, "enzona", rice);
    await Promise.all([retry(placed, formId("transfer")), retry(placed, formId("transfer"))]);
    await retry(placed, formId("transfer"));
    expect(await headlines(placed)).toEqual(["lo recibimos", CHANGED]);
    const deadline = formatHavanaTime(new Date((await view(placed)).payment.expiresAt), "es");
    for (const line of ["Forma de pago: Transferencia a tarjeta", CARD, deadline])
      expect(await lastMail(placed)).toContain(line);

    await retry(placed, formId("cash"));
    expect(await lastMail(placed)).toMatch(/Se paga al recibir.*Ver el pedido/s);
    expect(await lastMail(placed)).not.toContain(CARD);
  });

  test("is mailed five times at most, however long someone goes back and forth", async () => {
    const placed = await order(store, "transfer", rice);
    await pay(placed, 100);
    for (let round = 0; round < 4; round++) {
      for (const kind of ["cash", "transfer"] as const)
        expect((await retry(placed, formId(kind))).status).toBe(200);
      await passTime(61);
    }
    expect((await headlines(placed)).filter((headline) => headline === CHANGED)).toHaveLength(5);
  });
});

describe("what a mail says of the money", () => {
  test("an overpayment is not said to have come for a paid order", async () => {
    const placed = await order(store, "transfer", rice);
    await pay(placed, (await view(placed)).payment.due + 100);
    const sent = await mails(placed, placed.email);
    expect(sent.find(({ subject }) => subject.includes("devolución"))?.text).toMatch(
      /más dinero del que.*Debe devolver la tienda: 1\.00\sCUP/s,
    );
  });

  test("a delivered order names what is not recorded, except cash that has just changed hands", async () => {
    const [cash, transfer] = [await order(store, "cash", rice), await order(store, "transfer", rice)];
    for (const { id } of [cash, transfer]) await advanceOrder(store, id, "delivered");
    expect(await lastMail(cash)).not.toMatch(/anotado|pagar/);
    expect(await lastMail(transfer)).toContain(
      `anotado el pago de ${(await view(transfer)).payment.dueFormatted}`,
    );
    expect(await lastMail(transfer)).not.toContain(CARD);

    await asMerchant(cash, "payments", { amount: 100, method: "cash" });
    expect(await lastMail(cash)).toContain(`anotado el pago de ${(await view(cash)).payment.dueFormatted}`);
  });
});
