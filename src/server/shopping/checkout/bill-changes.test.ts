import { expect, test } from "vitest";
import { addCurrency, addDiscount, addProduct, checkOut, putInCart } from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore();
const rice = await addProduct(store, "Arroz", { price: 250 });
const salt = await addProduct(store, "Sal", { price: 50 });
await addCurrency(store, "CUP", "440");

async function refusalOf(currency: string, seen: object, expected_currency = currency) {
  const buyer = store.visitor({ currency });
  for (const product of [rice, salt]) await putInCart(buyer, product);
  const expected_bill = { rate: "1", shipping: 0, discount: 0, lines: [], ...seen };
  const { status, body } = await checkOut(buyer, { expected_total: 1000, expected_currency, expected_bill });
  return { status, lines: body.message.replaceAll("\u00a0", " ").split("\n• ").slice(1) };
}

const inPesos = (ricePrice: number) => [
  [rice.id, "Arroz", 1, ricePrice * 400],
  [salt.id, "Sal", 1, 50 * 400],
];

test("a new rate is told once, with only the products whose own price changed", async () => {
  const rate = "Tasa de cambio: antes 1 USD = 400 CUP, ahora 1 USD = 440 CUP.";
  const agreed = "Habías confirmado 10.00 CUP.";
  expect((await refusalOf("CUP", { rate: "400", lines: inPesos(250) })).lines).toEqual([agreed, rate]);
  expect((await refusalOf("CUP", { rate: "400", lines: inPesos(200) })).lines).toEqual([
    agreed,
    "Arroz: antes 800.00 CUP, ahora 1,100.00 CUP.",
    rate,
  ]);
  // Another currency's figures cannot be compared.
  expect((await refusalOf("USD", { rate: "400", lines: inPesos(200) }, "CUP")).lines).toEqual([agreed]);
});

test("each product, the discount and the delivery that changed are named with both figures", async () => {
  await addDiscount(store);
  const lines = [
    [rice.id, "Arroz", 1, 200],
    [999, "Aceite", 2, 500],
  ];
  expect(await refusalOf("USD", { lines, shipping: 300, discount: 100 })).toEqual({
    status: 409,
    lines: [
      "Habías confirmado $10.00 USD.",
      "Arroz: antes $2.00, ahora $2.50.",
      "Cantidad de Sal: antes 0, ahora 1.",
      "Cantidad de Aceite: antes 2, ahora 0.",
      "Descuento: antes $1.00, ahora $0.30.",
      "Envío: antes $3.00, ahora $0.00.",
    ],
  });
});

test("a rate that is not above zero is refused", async () => {
  for (const rate of ["0", "0.00", "-1", "1e9"]) expect((await refusalOf("USD", { rate })).status).toBe(422);
});
