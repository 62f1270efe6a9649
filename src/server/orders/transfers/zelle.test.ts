import { expect, test } from "vitest";
import { toDecimal } from "#domain/money/money.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { orderOfLines } from "#server/testing/payments.ts";

const { store, merchant, rice, view, books, mails, asMerchant } = await startPayingStore();

const addForm = (settings: object, currencies: string[] = []) =>
  merchant.post("/api/admin/payment-forms", {
    kind: "transfer",
    name: { es: "Forma" },
    description: { es: "Forma" },
    currencies,
    settings: { instructions: { es: "Envía el importe." }, ...settings },
  });
const addZelle = (address: string) =>
  addForm({ zelle: { address, holder: "Ana Díaz" }, card: "9200000000000000", mobile: "51234567" }, ["CUP"]);

const zelle = (await addZelle("Ana@Example.com")).body.data;
const orderBy = (payment: number) =>
  orderOfLines(store, [[rice, 1]], { payment }, store.visitor({ currency: "CUP" }));

test("an account is an email or a US mobile, however it is typed", async () => {
  for (const typed of ["3055550123", "(305) 555-0123", "+1 305 555 0123", "1-305-555-0123"])
    expect((await addZelle(typed)).body.data.settings.zelle.address).toBe("305-555-0123");
  for (const typed of ["5 123 4567", "+53 5 123 4567", "+34 612 345 678", "ana@"])
    expect((await addZelle(typed)).body.errors).toEqual({
      "settings.zelle.address": [expect.stringContaining("Estados Unidos")],
    });
});

test("the buyer gets the account to copy, in dollars and with no QR, and their code becomes the receipt", async () => {
  const placed = await orderBy(zelle.id);
  const { info } = (await view(placed)).payment.next.data;
  expect(info).toMatchObject({
    currency: "USD",
    qr_image: null,
    number_label: "Código de confirmación",
    fields: [
      { label: "Correo de Zelle", value: "ana@example.com" },
      { label: "A nombre de", value: "Ana Díaz" },
    ],
  });
  expect((await mails(placed, placed.email))[0]?.text).toContain("Correo de Zelle: ana@example.com");
  await placed.buyer.post(`${placed.link}/transfer`, { transaction_number: "jpm99b0x7k2q" });
  await asMerchant(placed, "payments", { amount: info.amount, method: "transfer" });
  expect(await books(placed)).toMatchObject({ due: 0, ledger: [{ receipt: "JPM99B0X7K2Q" }] });
});

test("an SMS for the same dollars matches the order that is paid to the card, and not the one by Zelle", async () => {
  const card = "9235000000002222";
  const byCard = await orderBy((await addForm({ card }, ["USD"])).body.data.id);
  const byZelle = await orderBy(zelle.id);
  const { total } = await books(byZelle);
  const text = `El titular del telefono 5351234567 le ha realizado una transferencia a la cuenta ${card} de ${toDecimal(total)} USD. Nro. Transaccion KW701ABC.`;
  const { data } = (await merchant.post("/api/admin/orders/sms-matches", { text })).body;
  expect(data).toMatchObject({ outcome: "matches", orders: [{ id: byCard.id }] });
});
