import { setTimeout as pause } from "node:timers/promises";
import { expect } from "@playwright/test";
import { HttpClient, type Reply } from "#server/testing/http-client.ts";
import { TYPED_CHECKOUT } from "../tests/support/shopping.ts";

interface Waits {
  /** In milliseconds. An order's is its slower call: adding to the cart, or checking out. */
  slowest: Record<"list" | "search" | "order", number>;
  orders: number;
}

const DELIVERY = {
  shipping_method: "home_shipping",
  province: "La Habana",
  municipality: "Playa",
  payment: 1,
};

/** One shopper lists, one searches, and new ones keep ordering. What it gives lets each do one more round, and stops. */
export async function keepShopping(
  url: string,
  slug: string,
  owner: HttpClient,
): Promise<() => Promise<Waits>> {
  const browser = new HttpClient(url);
  const product = (await browser.get(`/api/products-for-store/${slug}`)).body.data;
  const waits: Waits = { slowest: { list: 0, search: 0, order: 0 }, orders: 0 };
  let isOpen = true;

  async function timed(kind: keyof Waits["slowest"], call: Promise<Reply>): Promise<void> {
    const started = performance.now();
    const { status, body } = await call;
    waits.slowest[kind] = Math.max(waits.slowest[kind], performance.now() - started);
    expect(status, body.message).toBeLessThan(300);
  }

  async function order(): Promise<void> {
    const buyer = new HttpClient(url);
    await timed("order", buyer.post("/api/cart-items", { product_id: product.id, quantity: 1 }));
    await timed("order", buyer.post("/api/orders", { ...TYPED_CHECKOUT, ...DELIVERY }));
    waits.orders++;
    // Or the store would stop taking unpaid orders from this address.
    const [placed] = (await owner.get("/api/admin/orders?per_page=1")).body.data.data;
    await owner.post(`/api/admin/orders/${placed.id}/state`, { state: "confirmed" });
  }

  async function repeat(act: () => Promise<void>): Promise<void> {
    while (isOpen) {
      await act();
      await pause(400);
    }
    await act();
  }

  const shopping = Promise.all([
    repeat(() => timed("list", browser.get("/api/products-for-store"))),
    repeat(() => timed("search", browser.get("/api/products-for-store?search=arroz"))),
    repeat(order),
  ]);
  return async () => {
    isOpen = false;
    await shopping;
    return waits;
  };
}
