import { eq } from "drizzle-orm";
import { describe, expect, onTestFinished, test } from "vitest";
import { currencies } from "#server/terms/currencies/tables.ts";
import { paymentForms } from "#server/terms/payment-forms/tables.ts";
import { addCurrency, addProduct, checkOut, putInCart } from "#server/testing/fixtures.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { formId } from "#server/testing/payments.ts";

const { store, merchant, rice } = await startPayingStore();
await addCurrency(store, "MLC", "1");

/** The card and the mobile of the store's first transfer form, which takes CUP and MLC. */
const CARD = "9200000000000000";
const MOBILE = "51234567";
const DOLLAR_CARD = "9235000000002222";
const UNCLEAR_CARD = "9225000000003333";
const EXTRA_CARD = "9205000000004444";

async function addForm(name: string, currencies: string[], settings: object): Promise<number> {
  const { body } = await merchant.post("/api/admin/payment-forms", {
    kind: "transfer",
    name: { es: name },
    description: { es: name },
    currencies,
    settings: { instructions: { es: "Transfiere." }, ...settings },
  });
  return body.data.id;
}
const dollarForm = await addForm("Dólares", ["USD"], { card: DOLLAR_CARD });
await addForm("Cualquiera", [], { card: UNCLEAR_CARD });
const extraForm = await addForm("Otro banco", ["CUP"], {
  fields: [{ label: { es: "Tarjeta" }, value: "9205 0000 0000 4444" }],
});

/** An order of 10.00 USD, which is 10.00 MLC or 4,000.00 CUP. */
async function place(currency: string, payment: number): Promise<number> {
  const buyer = store.visitor({ currency });
  await putInCart(buyer, rice);
  return (await checkOut(buyer, { payment })).body.payform.transaction.id;
}
const inPesos = await place("CUP", formId("transfer"));
const atOtherBank = await place("CUP", extraForm);
const inMlc = await place("MLC", formId("transfer"));
const inDollars = await place("USD", dollarForm);

const paste = async (text: string) =>
  (await merchant.post("/api/admin/orders/sms-matches", { text })).body.data;
const received = (where: string, sum = "4000.00 CUP", number = "KW100") =>
  `El titular del telefono 5355550000 le ha realizado una transferencia ${where} de ${sum}. Nro. Transaccion ${number}.`;
const toCard = (card: string, sum?: string, number?: string) => received(`a la cuenta ${card}`, sum, number);
const byIds = (...ids: number[]) => ids.map((id) => ({ id, reasons: ["amount"] }));

describe("money that went elsewhere is offered for no order", () => {
  test.each([
    [toCard("9224000000001234"), "card", "9224000000001234"],
    [toCard("9224 0000 0000 1234"), "card", "9224000000001234"],
    [toCard("9200XXXXXXXX1234"), "card", "9200XXXXXXXX1234"],
    [toCard("****1234"), "card", "XXXX1234"],
    [toCard(`${CARD}7`), "card", `${CARD}7`],
    [received("a la tarjeta 9224000000001234"), "card", "9224000000001234"],
    [received(`de la cuenta ${CARD} a la cuenta 9224000000001234`), "card", "9224000000001234"],
    [received("al Monedero MiTransfer 59990000"), "wallet", "59990000"],
  ])("%s", async (text, kind, number) => {
    expect(await paste(text)).toMatchObject({
      outcome: "outgoing",
      destination: { kind, number, is_own: false, forms: [] },
      orders: [],
    });
  });

  test("and is not called settled if it was recorded by mistake", async () => {
    const id = await place("CUP", formId("transfer"));
    const payment = { amount: 400_000, method: "transfer", receipt: "KW200" };
    await merchant.post(`/api/admin/orders/${id}/payments`, payment);
    expect(await paste(toCard("9224000000001234", "4000.00 CUP", "KW200"))).toMatchObject({
      outcome: "outgoing",
      orders: [{ id }],
    });
  });
});

test("the sender's receipt pays nothing, though it names the store's card", async () => {
  const text =
    "Banco Bandec: La Transferencia fue completada. Beneficiario: 9200XXXXXXXX0000 Ordenante: 9224XXXXXXXX1234 Monto: 4000.00 CUP Nro. Transaccion: KW100";
  expect(await paste(text)).toMatchObject({ outcome: "outgoing", destination: { is_own: true }, orders: [] });
});

test.each([
  [toCard(CARD), "Transferencia a tarjeta", [inPesos, atOtherBank]],
  [toCard("9200XXXXXXXX0000"), "Transferencia a tarjeta", [inPesos, atOtherBank]],
  [received(`al Monedero MiTransfer ${MOBILE}`), "Transferencia a tarjeta", [inPesos, atOtherBank]],
  [toCard(EXTRA_CARD), "Otro banco", [atOtherBank, inPesos]],
])("%j names its form, whose orders come first", async (text, form, ids) => {
  expect(await paste(text)).toMatchObject({
    outcome: "matches",
    destination: { is_own: true, forms: [form] },
    orders: byIds(...ids),
  });
});

test("a top-up of the phone's own wallet is a payment", async () => {
  const text =
    "Monedero MiTransfer: Su monedero CUP ha sido recargado con: 4000 CUP. Id Transaccion: TMW100000002.";
  expect(await paste(text)).toMatchObject({
    outcome: "matches",
    transfer: { amount: 400_000, currency: "CUP", number: "TMW100000002" },
    destination: { kind: "wallet", number: null, is_own: true },
    orders: byIds(atOtherBank, inPesos),
  });
});

describe("a transfer is left for the merchant to verify", () => {
  test.each([received(""), toCard("9200XXXXXXXXXXXX")])("when it hides where it went: %s", async (text) => {
    expect(await paste(text)).toMatchObject({
      outcome: "unverified",
      doubt: "no_destination",
      orders: byIds(atOtherBank, inPesos),
    });
  });

  test("when the store has no card to compare it with", async () => {
    const forms = await store.db.select().from(paymentForms);
    onTestFinished(async () => {
      for (const { id, settings } of forms)
        await store.db.update(paymentForms).set({ settings }).where(eq(paymentForms.id, id));
    });
    await store.db.update(paymentForms).set({ settings: { instructions: { es: "Llámanos." } } });
    expect(await paste(toCard(CARD))).toMatchObject({ outcome: "unverified", doubt: "nothing_on_file" });
  });

  test("when it says USD, and the card's form takes both USD and MLC", async () => {
    expect(await paste(toCard(UNCLEAR_CARD, "10.00 USD"))).toMatchObject({
      outcome: "unverified",
      doubt: "currency",
      orders: byIds(inDollars, inMlc),
    });
  });
});

test("USD is dollars on a card for dollars, and is MLC on a card for MLC", async () => {
  expect(await paste(toCard(DOLLAR_CARD, "10.00 USD"))).toMatchObject({
    outcome: "matches",
    transfer: { currency: "USD" },
    orders: byIds(inDollars),
  });
  const { outcome, transfer, orders } = await paste(toCard(CARD, "10.00 USD"));
  expect({ outcome, transfer, orders }).toMatchObject({
    outcome: "matches",
    transfer: { currency: "MLC", written_currency: "USD" },
    orders: byIds(inMlc),
  });

  const payment = { amount: transfer.amount, currency: transfer.currency, method: "transfer" };
  const { body } = await merchant.post(`/api/admin/orders/${inMlc}/payments`, payment);
  expect(body.data).toMatchObject({ due: 0, ledger: [{ currency: "MLC", flag: null }] });
});

test("pesos that fit no order in pesos pay an order in dollars, at the rate of its day", async () => {
  const buyer = store.visitor({ currency: "USD" });
  await putInCart(buyer, await addProduct(store, "Jamón", { price: 3217 }));
  const { id } = (await checkOut(buyer, { payment: dollarForm })).body.payform.transaction;
  const setPesos = (exchangeRate: string) =>
    store.db.update(currencies).set({ exchangeRate }).where(eq(currencies.code, "CUP"));
  await setPesos("450");
  onTestFinished(async () => void (await setPesos("400")));

  expect((await paste(toCard(CARD, "12867.99 CUP"))).outcome).toBe("no_match");
  const { transfer, orders } = await paste(toCard(CARD, "12868.00 CUP"));
  expect(orders).toMatchObject([{ id, reasons: ["amount"], rate: "400", value: 3217 }]);
  const payment = { amount: transfer.amount, currency: "CUP", rate: orders[0].rate, method: "transfer" };
  const { body } = await merchant.post(`/api/admin/orders/${id}/payments`, payment);
  expect(body.data).toMatchObject({ due: 0, refundDue: 0, flagged: false });
});
