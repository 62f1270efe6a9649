import type { Locator, Page } from "@playwright/test";

/** The header's menu of currency, language and data saver, in either language. */
export async function openPreferences(page: Page): Promise<Locator> {
  const menu = page.locator("header [action='/preferences'] details");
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
