import type { AdminProduct } from "#contract/admin/products.ts";
import { asMerchant } from "./merchant.ts";
import type { RunningStore } from "./running-store.ts";

export async function callProduct(
  store: RunningStore,
  method: string,
  path: string,
  body?: object,
): Promise<AdminProduct> {
  return ((await asMerchant(store, method, `/products${path}`, body)) as { data: AdminProduct }).data;
}

/** Unpublished, so that the shop's tests never meet it. */
export function addProduct(store: RunningStore, es: string, fields: object = {}): Promise<AdminProduct> {
  return callProduct(store, "POST", "", { name: { es }, price: 1000, is_published: false, ...fields });
}

/** Its slug follows from its name. */
export function publishProduct(store: RunningStore, es: string, fields: object): Promise<AdminProduct> {
  return addProduct(store, es, { is_published: true, ...fields });
}

export async function setStock(store: RunningStore, id: number, value: number): Promise<void> {
  const { stock: seen } = await callProduct(store, "GET", `/${id}`);
  await callProduct(store, "PATCH", `/${id}`, { stock: { seen, value } });
}

/** As another member of the team would, from the product as it is now. */
export async function editProduct(store: RunningStore, id: number, changes: object): Promise<AdminProduct> {
  return callProduct(store, "PUT", `/${id}`, { ...(await callProduct(store, "GET", `/${id}`)), ...changes });
}
