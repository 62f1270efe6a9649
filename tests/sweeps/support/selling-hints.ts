import { addProduct } from "#server/testing/fixtures.ts";
import type { HttpClient } from "#server/testing/http-client.ts";
import type { TestStore } from "#server/testing/test-store.ts";
import type { MakeFields } from "./last-moment.ts";

const cash = (amount: number) => [{ amount, method: "cash" }];

/** For the calls that sell, take money or count it. Each gets its own goods, since earlier calls edit the others. */
export function sellingHints(store: TestStore): [RegExp, MakeFields][] {
  let made = 0;
  async function newLines() {
    const { id } = await addProduct(store, `Jamón ${++made}`, { stock: 1000 });
    return [{ product_id: id, quantity: 3 }];
  }

  async function enter(owner: HttpClient, fields: object = {}) {
    const sale = { lines: await newLines(), shipping_method: "counter", ...fields };
    const { status, body } = await owner.post("/api/admin/orders", sale);
    if (status !== 200) throw new Error(`The sale was refused: ${body.message}`);
    return body.data;
  }
  const paidSale = (owner: HttpClient) => enter(owner, { tenders: cash(3000) });

  const staffOrder: MakeFields = async (owner) => ({
    lines: await newLines(),
    shipping_method: "counter",
    payment: (await owner.get("/api/payforms/active")).body.data[0]?.id,
    currency: "USD",
    tenders: cash(5000),
  });

  const unpaidOrder: MakeFields = async (owner) => {
    const { id } = await enter(owner, { shipping_method: "local_pickup", name: "Ana", phone: "51234567" });
    return { id, tenders: cash(100), expected_paid: 0 };
  };

  const returnedGoods: MakeFields = async (owner) => {
    const { id, version, products } = await paidSale(owner);
    return { id, version, lines: [{ line_id: products[0].id, quantity: 1 }], tenders: cash(100) };
  };

  const payment: MakeFields = async (owner) => {
    const { id, ledger } = await paidSale(owner);
    return { id, entry_id: ledger[0].id };
  };

  const till: MakeFields = async (owner) => {
    const { day, version, drawers, currencies } = (await owner.get("/api/admin/till")).body.data;
    const counted = drawers.map(({ currency }: { currency: string }) => ({ currency, amount: 500 }));
    const entry = { kind: "out", currency: currencies[0], reason: "Hielo" };
    return { day, version, counted, amounts: counted, note: "Contado otra vez", ...entry };
  };

  const tillEntry: MakeFields = async (owner) => {
    const { body } = await owner.post("/api/admin/till/entries", { ...(await till(owner)), amount: 100 });
    return { id: body.data.entries.at(-1).id };
  };

  return [
    [/POST \/api\/admin\/orders(\/quote)?$/, staffOrder],
    [/collections/, unpaidOrder],
    [/orders\/{id}\/returns/, returnedGoods],
    [/admin\/orders.*(undoings|erasure)/, payment],
    [/till\/entries\/{id}/, tillEntry],
    [/admin\/till/, till],
  ];
}
