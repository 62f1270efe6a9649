import type { Locator, Page } from "@playwright/test";
import { pressByPart } from "./controls.ts";
import { expect } from "./fixtures.ts";
import { checkoutField, total } from "./shopping.ts";

/** The demo's goods that are not sold one by one at one price. */

export const PORK = "carne-de-puerco";
export const CAN = "cerveza-clara-lata-355-ml";
export const CASE = "cerveza-clara-caja-de-24-latas";

export function cardOf(page: Page, text: string): Locator {
  return page.getByRole("main").getByRole("listitem").filter({ hasText: text });
}

export function cartRow(page: Page, name: string): Locator {
  return page.getByRole("row").filter({ hasText: name });
}

export async function addTyped(page: Page, quantity: string): Promise<void> {
  await page.getByRole("textbox", { name: "Cantidad" }).fill(quantity);
  await pressByPart(page.locator("#buy"), "Añadir al carrito");
}

export async function chooseIfMissing(page: Page, label: string): Promise<void> {
  const field = checkoutField(page, "if_missing");
  if (await field.isHidden()) await page.getByText("nota, otro teléfono o regalo").click();
  await field.selectOption({ label });
}

export async function expectEstimate(page: Page, amount: string): Promise<void> {
  await expect(total(page)).toHaveText(amount);
  await expect(total(page).locator("..")).toContainText("estimado");
}
