import { expect, type Locator, type Page } from "@playwright/test";
import type { PlacedOrder } from "#contract/checkout.ts";

/** The steps of a purchase, in Spanish. */

export const RICE = "arroz-blanco-1-kg";

/** Waits for scripts to take the page over. */
export async function hydrated(page: Page): Promise<void> {
  await page.locator("[data-hydrated=true]").waitFor();
}

export async function visit(page: Page, path: string, { scripts } = { scripts: true }): Promise<void> {
  await page.goto(path);
  if (scripts) await hydrated(page);
}

export function heading(page: Page): Locator {
  return page.getByRole("heading", { level: 1 });
}

/** Spares the test the wait for the next retry. */
export async function signalReturns(page: Page): Promise<void> {
  await page.evaluate(() => dispatchEvent(new Event("online")));
}

export function cartLink(page: Page): Locator {
  return page.getByRole("banner").getByRole("link", { name: /^(Carrito|Cart):/ });
}

export function total(page: Page): Locator {
  return page.getByTestId("total");
}

/** Fills the server's cart without going through the pages. */
export async function fillCart(page: Page, lines: Record<string, number>): Promise<void> {
  for (const [slug, quantity] of Object.entries(lines)) {
    const { data } = await (await page.request.get(`/api/products-for-store/${slug}`)).json();
    await callApi(page, "POST", "/api/cart-items", { product_id: data.id, quantity });
  }
}

/** A write to the API as the page's visitor. It must succeed. */
export async function callApi(page: Page, method: string, path: string, data?: object): Promise<unknown> {
  await page.request.get("/sanctum/csrf-cookie");
  const token = (await page.context().cookies()).find(({ name }) => name === "XSRF-TOKEN")?.value ?? "";
  const response = await page.request.fetch(path, { method, data, headers: { "X-XSRF-TOKEN": token } });
  expect(response.ok(), await response.text()).toBe(true);
  return response.json();
}

export const TYPED_CHECKOUT: Record<string, string> = {
  name: "Yanet",
  last_name: "Pérez Díaz",
  phone: "(305) 555-0123",
  email: "yanet@example.com",
  buyer_address: "100 SW 8th St, Miami",
  beneficiary_name: "Caridad",
  beneficiary_lastname: "Díaz Soto",
  beneficiary_phone: "05 1234567",
  beneficiary_ci: "620415 12334",
  beneficiary_email: "caridad@example.com",
  address: "Calle 42 #1903 % 19 y 21, <altos> & fondo",
};

export function checkoutField(page: Page, name: string): Locator {
  return page.locator(`#checkout [name=${name}]`);
}

export async function expectFields(page: Page, values: Record<string, string>): Promise<void> {
  for (const [name, value] of Object.entries(values))
    await expect(checkoutField(page, name)).toHaveValue(value);
}

/** Runs in the page. Raises the events that `fill` does, without a trip to the browser for each field. */
async function insertTexts(form: HTMLFormElement, texts: [string, string][]): Promise<void> {
  for (const [name, text] of texts) {
    const field = form.querySelector<HTMLInputElement>(`[name=${name}]`);
    if (!field?.checkVisibility()) throw new Error(`The checkout shows no ${name}.`);
    field.focus();
    field.select();
    if (!document.execCommand("insertText", false, text)) throw new Error(`${name} takes no text.`);
    // React draws each change before the next.
    await Promise.resolve();
  }
}

/** For a test about what comes after the typing. */
export async function fillCheckout(page: Page, changes: Record<string, string> = {}): Promise<void> {
  const texts = Object.entries({ ...TYPED_CHECKOUT, ...changes });
  const form = page.locator("#checkout").filter({ has: page.locator("[name=address]:enabled:visible") });
  await form.evaluate(insertTexts, texts);
  await completeCheckout(page, {});
}

/** Types only these fields. Delivery is to Playa, which costs 3.00 USD, and payment is in cash. */
export async function completeCheckout(page: Page, typed: Record<string, string>): Promise<void> {
  for (const [name, value] of Object.entries(typed)) await checkoutField(page, name).fill(value);
  await checkoutField(page, "province").selectOption("La Habana");
  await checkoutField(page, "municipality").selectOption("Playa");
  await page.getByRole("radio", { name: /Efectivo al recibir/ }).check();
}

/** Orders the server's cart as `fillCheckout` would, without going through the pages. */
export async function orderCart(page: Page, changes: object = {}): Promise<PlacedOrder> {
  const choices = {
    shipping_method: "home_shipping",
    province: "La Habana",
    municipality: "Playa",
    payment: 1,
  };
  return (await callApi(page, "POST", "/api/orders", {
    ...TYPED_CHECKOUT,
    ...choices,
    ...changes,
  })) as PlacedOrder;
}

export function placeOrder(page: Page): Promise<void> {
  return page.getByRole("button", { name: "Confirmar el pedido" }).click();
}

export async function expectPlaced(page: Page): Promise<string> {
  const reference = page.getByTestId("reference");
  await expect(reference).toHaveText(/^\w{4}-\w{4}$/);
  await expect(page.getByRole("heading", { name: "¡Pedido realizado!" })).toBeVisible();
  return reference.innerText();
}

/** The header's. It is a search box without scripts, and a combobox with them. */
export function searchField(page: Page): Locator {
  return page.getByRole("banner").getByRole("search").locator("input");
}
