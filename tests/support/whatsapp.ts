import { expect, type Locator } from "@playwright/test";

/** What a WhatsApp button would open, found without leaving the store. */
export async function whatsAppDraft(link: Locator): Promise<{ phone: string; text: string }> {
  const href = (await link.getAttribute("href")) ?? "";
  const reply = href.startsWith("/") ? await link.page().request.get(href, { maxRedirects: 0 }) : undefined;
  const url = new URL(reply?.headers().location ?? href);
  expect(url.origin).toBe("https://wa.me");
  return { phone: url.pathname.slice(1), text: url.searchParams.get("text") ?? "" };
}
