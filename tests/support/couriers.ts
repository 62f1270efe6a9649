import { randomUUID } from "node:crypto";
import { type Browser, expect, type Locator, type Page } from "@playwright/test";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { follow, press } from "./controls.ts";
import { asMerchant, orderIdOf } from "./merchant.ts";
import type { Account, RunningStore } from "./running-store.ts";
import { callApi, fillCart, orderCart, RICE, visit } from "./shopping.ts";

export const SHEET = "/admin/deliveries";

export interface TestCourier extends Account {
  id: number;
}

export interface TestDelivery {
  id: number;
  reference: string;
  address: string;
}

/** A new courier, logged in on that page. */
export async function hireCourier(page: Page, store: RunningStore): Promise<TestCourier> {
  const account = { email: `${randomUUID().slice(0, 8)}@example.com`, password: "arroz con frijoles" };
  const { data } = (await asMerchant(store, "POST", "/people", {
    name: "Yoel",
    email: account.email,
    role: "courier",
  })) as { data: { url: string; member: { id: number } } };
  const { password } = account;
  const token = data.url.split("/").pop();
  await callApi(page, "POST", "/api/reset-password", { token, password, password_confirmation: password });
  await callApi(page, "POST", "/api/login", account);
  return { ...account, id: data.member.id };
}

/** A guest's order of a bag of rice, to be paid in cash, which is on its way with that courier. */
export async function sendOut(
  browser: Browser,
  store: RunningStore,
  courier: TestCourier,
  { state = "out_for_delivery", ...fields }: Record<string, string> = {},
): Promise<TestDelivery> {
  const buyer = await browser.newPage({ baseURL: store.url });
  const address = `Calle ${randomUUID().slice(0, 8)}`;
  await fillCart(buyer, { [RICE]: 1 });
  const { reference } = (await orderCart(buyer, { address, beneficiary_phone: "57654321", ...fields }))
    .payform.transaction;
  await buyer.close();
  const id = await orderIdOf(store, reference);
  for (const step of new Set(["confirmed", "preparing", state]))
    await asMerchant(store, "POST", `/orders/${id}/state`, { state: step });
  const orders = [{ id, expected_courier_id: null }];
  await asMerchant(store, "POST", "/couriers/assignments", { courier_id: courier.id, orders });
  return { id, reference, address };
}

export async function orderInOffice(store: RunningStore, { id }: TestDelivery): Promise<AdminOrder> {
  return ((await asMerchant(store, "GET", `/orders/${id}`)) as { data: AdminOrder }).data;
}

export function cardOf(page: Page, { reference }: TestDelivery): Locator {
  return page.getByRole("listitem").filter({ hasText: reference });
}

/** One visit, until the sheet says that it would open with no connection. */
export async function openSheet(page: Page): Promise<void> {
  await visit(page, SHEET);
  await expect(page.getByText("Abre sin conexión")).toBeVisible();
}

/** Leaves open the dialog that asks who received it. */
export async function takeCash(page: Page, delivery: TestDelivery, amount?: string): Promise<void> {
  await follow(cardOf(page, delivery), "Anotar el efectivo");
  if (amount) await page.locator('[name="tenders.0.amount"]').fill(amount);
  await press(page, "Anotar el efectivo");
  await expect(page.getByRole("dialog", { name: "Marcar entregado" })).toBeVisible();
}

export async function handOver(page: Page, name?: string): Promise<void> {
  if (name) await page.getByLabel("¿quién lo recibió?").fill(name);
  await press(page, `Lo recibió ${name ?? "Caridad Díaz Soto"}`);
  await expect(page.getByRole("dialog")).toBeHidden();
}
