import type { Locator, Page } from "@playwright/test";

/** Controls by their whole name, as a person reads them. */

export function press(within: Page | Locator, name: string): Promise<void> {
  return within.getByRole("button", { name, exact: true }).click();
}

export function follow(within: Page | Locator, name: string): Promise<void> {
  return within.getByRole("link", { name, exact: true }).click();
}
