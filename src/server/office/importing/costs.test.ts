import { beforeEach, expect, test } from "vitest";
import { IMPORT_LISTS } from "#domain/catalog/imports.ts";
import { products } from "#server/catalog/products/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { addProduct } from "#server/testing/fixtures.ts";
import { emptyCatalog, exportedCells, importLines } from "#server/testing/importing.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { Uploader } from "#server/testing/uploader.ts";
import { exportProducts } from "./exporting/export-products.ts";
import { importRuns } from "./runs/tables.ts";

const store = await startTestStore();
const owner = new Uploader(store, await signedIn(store, { role: "owner" }));
const staff = new Uploader(store, await signedIn(store, { role: "staff" }));
const IMPORTS = "/api/admin/imports";

beforeEach(async () => {
  await emptyCatalog(store);
  await store.db.delete(importRuns);
  await addProduct(store, "Sal", { sku: "S", price: 900, cost: 731 });
});

const costs = async (): Promise<string[]> => (await exportedCells(store, "cost")).flat();

async function allShown(office: Uploader, id: number): Promise<string> {
  const lists = await Promise.all(IMPORT_LISTS.map((list) => office.lines(id, list)));
  return JSON.stringify([(await office.show(id)).columns, lists]);
}

test.each(["", "?template=1"])("only an owner's download%s has costs", async (query) => {
  const download = async ({ client }: Uploader): Promise<string> =>
    (await client.get(`/api/admin/exports/products${query}`)).body;
  expect(await download(owner)).toContain(",costo");
  expect(await download(staff)).not.toMatch(/costo|7\.31/);
});

test.each(["sku,price,cost\nS,8,6.42", "Handle,Title,SKU,Price,Cost per item\nsal,Sal,S,8,6.42"])(
  "staff's import leaves costs alone, says so and shows none, whoever confirms it (%#)",
  async (file) => {
    const { id, columns } = await staff.preview(file);
    expect(columns?.choosable).not.toContain("cost");
    expect(await staff.lines(id, "warnings")).toMatchObject([
      { cause: expect.stringMatching(/solo un dueño/) },
    ]);
    const choice = { columns: [{ place: 2, column: "cost" }] };
    expect(await staff.client.post(`${IMPORTS}/${id}/preview`, choice)).toMatchObject({ status: 422 });
    await owner.read(id);
    expect(await owner.confirm(id)).toMatchObject({ state: "done", summary: { counts: { changed: 1 } } });
    expect(await allShown(staff, id)).not.toMatch(/7\.31|6\.42/);
    expect(await costs()).toEqual(["7.31"]);
  },
);

test("staff do not see the cost that a product loses by becoming a combo", async () => {
  await addProduct(store, "Ajo", { sku: "A" });
  const { id } = await staff.preview("sku,parts\nS,A x 2");
  expect(await staff.lines(id, "changed")).toMatchObject([{ fields: [{ column: "parts" }] }]);
});

test.each(["sku,price,cost", "sku,price USD,Costo CUP", "sku,price,Me sale en"])(
  "an owner's file of %s is closed to staff",
  async (header) => {
    const { id } = await owner.preview(`${header}\nS,8,6.42`);
    const { client } = staff;
    const statuses = async (): Promise<number[]> =>
      [
        await client.get(`${IMPORTS}/${id}`),
        await client.get(`${IMPORTS}/${id}/lines?list=changed`),
        await client.post(`${IMPORTS}/${id}/preview`, { columns: [{ place: 2, column: "price" }] }),
        await client.post(`${IMPORTS}/${id}/confirm`, { version: "any" }),
        await client.send("PUT", `${IMPORTS}/${id}/pictures`, { fetch: false }),
      ].map(({ status }) => status);
    expect(await statuses()).toEqual([403, 403, 403, 403, 403]);
    await owner.confirm(id);
    expect(await statuses()).toEqual([403, 403, 403, 403, 403]);
    expect((await client.get(IMPORTS)).body.data).toEqual([]);
    expect(await allShown(owner, id)).toContain("6.42");
  },
);

test("an owner's file with no costs stays open to staff", async () => {
  const { id } = await owner.preview("sku,price\nS,8");
  expect(await staff.confirm(id)).toMatchObject({ state: "done" });
});

test("an old export does not undo a delivery's cost, but its changed cell does", async () => {
  await addProduct(store, "Ajo");
  const file = await exportProducts(store);
  await store.db.update(products).set({ cost: 800 });
  expect(await importLines(store, [file])).toMatchObject({
    unchanged: 2,
    warnings: [{ row: 2 }, { row: 3 }],
  });
  await importLines(store, [file.replace("7.31", "7.50")]);
  expect(await costs()).toEqual(["7.50", "8.00"]);
});
