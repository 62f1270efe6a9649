import type { Page } from "@playwright/test";

/** On a phone the footer's links are folded. */
export async function followInFooter(page: Page, name: string | RegExp): Promise<void> {
  const footer = page.getByRole("contentinfo");
  const link = footer.getByRole("link", { name, exact: true });
  await footer.waitFor();
  if (await link.isHidden()) await footer.locator("summary").click();
  await link.click();
}
