import type { Locator, Page } from "@playwright/test";

/** On a phone the fixed header has only the menu, the search field and the cart. */
export async function showWholeHeader(page: Page): Promise<void> {
  await page.evaluate(() => scrollTo(0, 0));
}

/** The header's menu of currency, language and data saver, in either language. */
export async function openPreferences(page: Page): Promise<Locator> {
  const menu = page.locator("header [action='/preferences'] details");
  // A click that meets the cover of the last tap is tried again after a scroll, which takes the menu away.
  await page.locator("html[data-tapped]").waitFor({ state: "detached" });
  await showWholeHeader(page);
  if ((await menu.getAttribute("open")) === null) await menu.locator("summary").click();
  return menu;
}

/** `name` is a language's, a currency's code, or "Ahorrar datos". */
export async function choosePreference(page: Page, name: string | RegExp): Promise<void> {
  await (await openPreferences(page)).locator("button", { hasText: name }).click();
}

/** For reading its state, which needs no open menu. */
export function saverSwitch(page: Page): Locator {
  return page.getByRole("banner").getByRole("switch", { includeHidden: true });
}
