import type { Page } from "@playwright/test";
import { deliverOrder } from "./merchant.ts";
import type { RunningStore } from "./running-store.ts";
import { callApi, fillCart, orderCart, RICE } from "./shopping.ts";

/** The page's visitor orders rice and, once it is delivered, says that it is missing. Gives the claim's id. */
export async function claimRice(page: Page, store: RunningStore): Promise<number> {
  await fillCart(page, { [RICE]: 3 });
  const { order_url, payform } = await orderCart(page);
  await deliverOrder(store, payform.transaction.id);
  const path = `${order_url.replace("/order/", "/api/order-links/")}/claims`;
  const { lines } = await (await page.request.get(path)).json();
  const reply = await callApi(page, "POST", path, { line_id: lines[0].id, problem: "missing" });
  return (reply as { data: { id: number } }).data.id;
}
