import type { Locator, Page } from "@playwright/test";

/** Controls by their name, as a person reads it. */

export function press(within: Page | Locator, name: string): Promise<void> {
  return within.getByRole("button", { name, exact: true }).click();
}

export function follow(within: Page | Locator, name: string): Promise<void> {
  return within.getByRole("link", { name, exact: true }).click();
}

/**
 * Waits for the page that the action brings. The next `load` event alone will not do: it may be
 * that of the page being left, whose pictures were still arriving.
 */
export async function toNextPage(page: Page, action: () => Promise<unknown>): Promise<void> {
  await page.waitForLoadState();
  await Promise.all([page.waitForEvent("load"), action()]);
}

/** For a name that goes on with a product's or a price. */
export function pressByPart(within: Page | Locator, part: string): Promise<void> {
  return within.getByRole("button", { name: part }).click();
}
