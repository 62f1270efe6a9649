import type { Locator, Page } from "@playwright/test";

/** Controls by their name, as a person reads it. */

export function press(within: Page | Locator, name: string): Promise<void> {
  return within.getByRole("button", { name, exact: true }).click();
}

export function follow(within: Page | Locator, name: string): Promise<void> {
  return within.getByRole("link", { name, exact: true }).click();
}

/** For a name that goes on with a product's or a price. */
export function pressByPart(within: Page | Locator, part: string): Promise<void> {
  return within.getByRole("button", { name: part }).click();
}
