import { expect, type Locator, type Page } from "@playwright/test";
import { formatDay } from "#domain/time/day-name.ts";
import { asMerchant } from "./merchant.ts";
import type { RunningStore } from "./running-store.ts";
import { checkoutField, TYPED_CHECKOUT } from "./shopping.ts";

export const dayName = (day: string | undefined): string => formatDay(day ?? "", "es");

export function promise(page: Page): Locator {
  return page.locator("#delivery-promise");
}

/** Gives a municipality of Granma, where no other test orders, a schedule of every day. Returns its open days. */
export async function scheduleIn(
  store: RunningStore,
  [code, municipality]: [string, string],
  fields: object = {},
): Promise<string[]> {
  const weekdays = [1, 2, 3, 4, 5, 6, 7];
  // A cut-off half a day away cannot pass during the test.
  const cutoff = `${String((new Date().getUTCHours() + 7) % 24).padStart(2, "0")}:00`;
  await asMerchant(store, "PUT", `/zones/${code}/schedule`, { weekdays, lead_days: 1, cutoff, ...fields });
  const reply = await fetch(`${store.url}/api/delivery-days?province=Granma&municipality=${municipality}`);
  const { data } = (await reply.json()) as { data: { day: string }[] };
  return data.map(({ day }) => day);
}

export async function closeDay(store: RunningStore, day: string | undefined, zone: string): Promise<void> {
  await asMerchant(store, "PUT", `/delivery-days/${day}/closure`, { zone, is_closed: true });
}

/** From a page that shows the promise, and back to it. */
export async function deliverTo(page: Page, municipality: string): Promise<void> {
  await promise(page).getByRole("link").click();
  await page.getByLabel("Entregar en").selectOption({ label: municipality });
  await page.getByRole("button", { name: "Guardar" }).click();
  await expect(page.locator("#deliver-to")).toHaveCount(0);
  await expect(promise(page)).toContainText(`Entregar en: ${municipality}`);
  await expect(promise(page)).toBeInViewport({ ratio: 1 });
}

/** All but the place, which is filled in already. */
export async function typeCheckout(page: Page): Promise<void> {
  for (const [name, value] of Object.entries(TYPED_CHECKOUT)) await checkoutField(page, name).fill(value);
  await page.getByRole("radio", { name: /Efectivo al recibir/ }).check();
}
