import { type APIRequestContext, expect, type Page, request } from "@playwright/test";
import type { RunningStore } from "./running-store.ts";
import { visit } from "./shopping.ts";

const sessions = new Map<RunningStore, Promise<APIRequestContext>>();

async function send(
  session: APIRequestContext,
  method: string,
  path: string,
  data?: object,
  headers?: Record<string, string>,
): Promise<unknown> {
  const token = (await session.storageState()).cookies.find(({ name }) => name === "XSRF-TOKEN")?.value ?? "";
  const response = await session.fetch(path, {
    method,
    data,
    headers: { ...headers, "X-XSRF-TOKEN": token },
  });
  expect(response.ok(), await response.text()).toBe(true);
  return response.json();
}

async function logIn(store: RunningStore): Promise<APIRequestContext> {
  const session = await request.newContext({ baseURL: store.url });
  await session.get("/sanctum/csrf-cookie");
  await send(session, "POST", "/api/login", await store.owner());
  return session;
}

function ownerSession(store: RunningStore): Promise<APIRequestContext> {
  const session = sessions.get(store) ?? logIn(store);
  sessions.set(store, session);
  return session;
}

/** Opens a screen of the back office as an owner, who is logged in already. */
export async function openAdmin(page: Page, store: RunningStore, path: string): Promise<void> {
  await page.context().addCookies((await (await ownerSession(store)).storageState()).cookies);
  await visit(page, path);
}

/** A call to the merchant's API, as an owner. It must succeed. */
export async function asMerchant(
  store: RunningStore,
  method: string,
  path: string,
  data?: object,
  headers?: Record<string, string>,
): Promise<unknown> {
  return send(await ownerSession(store), method, `/api/admin${path}`, data, headers);
}

export async function orderIdOf(store: RunningStore, reference: string): Promise<number> {
  const found = (await asMerchant(store, "GET", `/orders?reference=${reference}`)) as {
    data: { data: [{ id: number }] };
  };
  return found.data.data[0].id;
}

export async function deliverOrder(store: RunningStore, orderId: number): Promise<void> {
  for (const state of ["confirmed", "preparing", "out_for_delivery", "delivered"]) {
    await asMerchant(store, "POST", `/orders/${orderId}/state`, { state });
  }
}
