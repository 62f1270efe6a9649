import { expect, test } from "vitest";
import { signedIn } from "#server/testing/accounts.ts";
import { addProduct, checkOut, putInCart } from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore();
const owner = await signedIn(store, { role: "owner" });

test("an order's rate reads as it was typed, whichever currency was the main one", async () => {
  const rice = await addProduct(store, "Arroz");
  const placeIn = async (currency: string) => {
    const buyer = store.visitor({ currency });
    await putInCart(buyer, rice, 1);
    await checkOut(buyer);
  };
  const currency = async (code: string) =>
    (await owner.get("/api/admin/currencies")).body.data.find(
      ({ short_name }: { short_name: string }) => short_name === code,
    );

  const peso = { short_name: "CUP", name: { es: "Peso" }, symbol: "$", position: "back" };
  await owner.post("/api/admin/currencies", { ...peso, unit: "USD", rate: "400" });
  await placeIn("CUP");
  const cup = await currency("CUP");
  await owner.post(`/api/admin/currencies/${cup.id}/make-main`, { version: cup.version, convert: true });
  const { id, version } = await currency("USD");
  await owner.send("PUT", `/api/admin/currencies/${id}/rate`, { unit: "USD", rate: "437.5", version });
  await placeIn("USD");
  await placeIn("CUP");

  const file: string = (await owner.get("/api/admin/exports/orders")).body;
  // Counted from the end, since an address may hold commas.
  const cells = file
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","))
    .map((row) => [row.at(-15), row.at(-14), row.at(-5)]);
  expect(cells).toEqual([
    ["Moneda", "Tasa de cambio", "Unidad de la tasa"],
    ["CUP", "1", ""],
    ["USD", "437.5", "CUP por USD"],
    ["CUP", "400", "CUP por USD"],
  ]);
});
