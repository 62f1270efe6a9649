import { setTimeout as pause } from "node:timers/promises";
import { expect } from "@playwright/test";
import type { HttpClient } from "#server/testing/http-client.ts";
import { TYPED_CHECKOUT } from "../../tests/support/shopping.ts";
import { Browser } from "../server/browser.ts";
import { millisecondsOf } from "../server/measure.ts";
import { CASH, LIST, PLACE } from "../server/works.ts";

export interface Waits {
  /** The longest, in milliseconds. */
  browsing: number;
  slowestPath: string;
  /** The longer of an order's calls: adding to the cart, or checking out. */
  ordering: number;
}

/**
 * A new visitor and a customer who is logged in and has a cart go round the shop's pages and the API's reads,
 * while guests keep ordering. What it gives lets each do one more round, and stops.
 */
export async function keepShopping(
  url: string,
  product: { id: number; slug: string },
  customer: Browser,
  owner: HttpClient,
): Promise<() => Promise<Waits>> {
  const search = "search=arroz";
  const pages = ["/", "/shop?order=cheapest", `/shop?${search}`, `/products/${product.slug}`];
  const paths = [`${LIST}?${search}`, LIST, `${LIST}/${product.slug}`, ...pages];
  const waits: Waits = { browsing: 0, slowestPath: "", ordering: 0 };
  let isOpen = true;

  async function browse(browser: Browser): Promise<void> {
    for (const path of paths) {
      const wait = await millisecondsOf(() => browser.get(path));
      if (wait > waits.browsing) Object.assign(waits, { browsing: wait, slowestPath: path });
      await pause(30);
    }
  }

  async function order(): Promise<void> {
    const buyer = new Browser(url);
    await buyer.get("/sanctum/csrf-cookie");
    for (const [path, body] of [
      ["/api/cart-items", { product_id: product.id, quantity: 1 }],
      ["/api/orders", { ...TYPED_CHECKOUT, ...PLACE, payment: CASH }],
    ] as const)
      waits.ordering = Math.max(waits.ordering, await millisecondsOf(() => buyer.send("POST", path, body)));
    // Or the store would stop taking unpaid orders from this address.
    const [placed] = (await owner.get("/api/admin/orders?per_page=1")).body.data.data;
    expect((await owner.post(`/api/admin/orders/${placed.id}/state`, { state: "confirmed" })).status).toBe(
      200,
    );
    await pause(400);
  }

  async function repeat(act: () => Promise<void>): Promise<void> {
    while (isOpen) await act();
    await act();
  }

  const shopping = Promise.all([
    repeat(() => browse(new Browser(url))),
    repeat(() => browse(customer)),
    repeat(order),
  ]);
  return async () => {
    isOpen = false;
    await shopping;
    return waits;
  };
}
