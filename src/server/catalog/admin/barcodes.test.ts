import { expect, test } from "vitest";
import { signedIn } from "#server/testing/accounts.ts";
import { addProduct } from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { findByCode } from "../products/by-code.ts";

const store = await startTestStore();
const staff = await signedIn(store, { role: "staff", language: "en" });
const owner = await signedIn(store, { role: "owner", language: "en" });

type Id = { id: number };
const pathOf = ({ id }: Id) => `/api/admin/products/${id}`;
const attach = (product: Id, barcode: string | null) =>
  staff.send("PUT", `${pathOf(product)}/barcode`, { barcode });
const scan = async (code: string) => (await findByCode(store.db, code))?.id;

test("a scan finds the barcode, with or without a leading zero, or else the SKU", async () => {
  const [upc, ean, sku, lettered] = [
    await addProduct(store, "Jabón", { barcode: "036000291452" }),
    await addProduct(store, "Jabón", { barcode: "0712345678904" }),
    await addProduct(store, "Jabón", { sku: "812345678901" }),
    await addProduct(store, "Jabón", { sku: "Arz-1" }),
  ];
  const codes = ["036000291452", "0036000291452", "712345678904", "0812345678901", " aRZ-1 ", "3600029"];
  expect(await Promise.all(codes.map(scan))).toEqual([
    upc.id,
    upc.id,
    ean.id,
    sku.id,
    lettered.id,
    undefined,
  ]);
});

test("attaching a code twice logs it once, and the team can search for it but a shopper never sees it", async () => {
  const malt = await addProduct(store, "Malta");
  await attach(malt, "8 500000 000017");
  expect((await attach(malt, "8500000000017")).body.data.barcode).toBe("8500000000017");

  const log = (await owner.get("/api/admin/log?area=products")).body.data.data;
  expect(log.map(({ fields }: { fields: unknown }) => fields)).toEqual([
    [{ field: "Barcode", from: null, to: "8500000000017" }],
  ]);
  expect((await staff.get("/api/admin/products?search=8500000000017")).body.data.data).toMatchObject([
    { id: malt.id },
  ]);
  for (const path of ["/api/products-for-store", `/api/products-for-store/${malt.slug}`]) {
    const shown = JSON.stringify((await store.visitor().get(path)).body);
    expect(shown).toContain("Malta");
    expect(shown).not.toContain("8500000000017");
  }
});

test("a code that scans as another product is refused, naming it, and so is a rounded number", async () => {
  await addProduct(store, "Sal", { barcode: "412345678903" });
  await addProduct(store, "Ajo", { sku: "8500000000024" });
  const oil = await addProduct(store, "Aceite");
  const fault = async (code: string) => (await attach(oil, code)).body.errors.barcode[0];
  expect(await fault("0412345678903")).toBe("That barcode already belongs to “Sal”.");
  expect(await fault("8500000000024")).toBe("That barcode already belongs to “Ajo”.");
  expect(await fault("7.5E+12")).toContain("not a barcode");
  const created = await staff.post("/api/admin/products", {
    name: { es: "Otra" },
    price: 5,
    barcode: "412345678903",
  });
  expect(created.body.errors.barcode).toEqual(["That barcode already belongs to “Sal”."]);
});

test("a save that leaves the barcode out keeps it, an empty one takes it off, and a variant starts without", async () => {
  const options = [{ name: "Aroma", value: "Rosa" }];
  const soap = await addProduct(store, "Jabón", { barcode: "96385074", family: "Jabón", options });
  const variant = await staff.post(`${pathOf(soap)}/variants`, {
    options: [{ name: "Aroma", value: "Coco" }],
  });
  expect(variant.body.data.barcode).toBeNull();
  const save = async (barcode?: string) =>
    (await staff.send("PUT", pathOf(soap), { ...(await staff.get(pathOf(soap))).body.data, barcode })).body
      .data.barcode;
  expect([await save(), await save("")]).toEqual(["96385074", null]);
});
