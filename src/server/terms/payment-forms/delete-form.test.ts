import { expect, test, vi } from "vitest";
import { catalogCacheOf, currentCatalog } from "#server/catalog/shelf/snapshot.ts";
import { changeLog } from "#server/people/change-log/tables.ts";
import { checkOut, putInCart } from "#server/testing/fixtures.ts";
import { startPayingStore } from "#server/testing/paying-store.ts";
import { formId, order } from "#server/testing/payments.ts";

const { store, merchant, rice, retry } = await startPayingStore();
const FORMS = "/api/admin/payment-forms";

const remove = (id: number) => merchant.delete(`${FORMS}/${id}`);
const listed = async (id: number) =>
  (await merchant.get(FORMS)).body.data.find((form: { id: number }) => form.id === id);
const addForm = async (): Promise<number> =>
  (await merchant.post(FORMS, { kind: "cash", name: { es: "Repetida" }, description: { es: "En mano" } }))
    .body.data.id;

async function checkOutWith(payment: number) {
  const buyer = store.visitor();
  await putInCart(buyer, rice, 1);
  return checkOut(buyer, { payment });
}

test("an unused form is deleted, logged, and refused to a checkout that still names it", async () => {
  const id = await addForm();
  expect((await listed(id)).is_used).toBe(false);
  expect([(await remove(id)).status, await listed(id), (await remove(id)).status]).toEqual([
    200,
    undefined,
    404,
  ]);
  expect((await store.db.select().from(changeLog).orderBy(changeLog.id)).at(-1)?.summary.es).toBe(
    "Eliminó la forma de pago «Repetida»",
  );
  expect(Object.keys((await checkOutWith(id)).body.errors)).toEqual(["payment"]);
});

test("one with an order stays, and so does a gateway that the order left with a charge open", async () => {
  await retry(await order(store, "qvapay", rice), formId("cash"));
  for (const id of [formId("cash"), formId("qvapay")]) {
    expect((await listed(id)).is_used).toBe(true);
    expect(await remove(id)).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining("Apágala") },
    });
  }
});

test("an order that read the forms just before the deletion is asked for another", async () => {
  const id = await addForm();
  const justBefore = await currentCatalog(store);
  await remove(id);
  const stale = vi.spyOn(catalogCacheOf(store.db), "current").mockResolvedValue(justBefore);
  const { status, body } = await checkOutWith(id);
  stale.mockRestore();
  expect([status, Object.keys(body.errors ?? {})]).toEqual([422, ["payment"]]);
});
