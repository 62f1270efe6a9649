import { advanceOrder } from "./orders.ts";
import { order } from "./payments.ts";
import type { TestStore } from "./test-store.ts";

/** A guest's delivered order of three of a product, with an open claim on one of them. */
export async function claimedOrder(
  store: TestStore,
  product: { id: number },
): Promise<{ token: string; line_id: number; claim_id: number }> {
  const { id, buyer, link } = await order(store, "cash", product, 3);
  await advanceOrder(store, id, "delivered");
  const line_id = (await buyer.get(`${link}/claims`)).body.lines[0].id;
  const { body } = await buyer.post(`${link}/claims`, { line_id, quantity: 1, problem: "missing" });
  return { token: link.split("/").pop() ?? "", line_id, claim_id: body.data.id };
}
