import { expect, type Locator, type Page } from "@playwright/test";
import { routeOnce } from "./route-once.ts";

/** Steps on the screens where staff enter orders, in Spanish, at a phone's width. */

/** Counts real presses from now on, on this page and the next ones. Typing and pasting are not taps. */
export async function countTaps(page: Page): Promise<{ take(): Promise<number> }> {
  const listen = (): void =>
    addEventListener(
      "pointerdown",
      ({ isTrusted }) =>
        isTrusted && sessionStorage.setItem("taps", `${Number(sessionStorage.taps ?? 0) + 1}`),
      true,
    );
  await page.addInitScript(listen);
  if (page.url() !== "about:blank") await page.evaluate(listen);
  return {
    /** Since the last time. */
    take: () =>
      page.evaluate(() => {
        const taps = Number(sessionStorage.taps ?? 0);
        sessionStorage.removeItem("taps");
        return taps;
      }),
  };
}

export function buttonNamed(within: Page | Locator, name: string): Locator {
  return within.getByRole("button", { name, exact: true });
}

/** Among the usual products, or what a search has found. */
export function tileOf(within: Page | Locator, name: string): Locator {
  return within
    .getByRole("list", { name: /^Productos (habituales|encontrados)$/ })
    .getByRole("button")
    .filter({ hasText: name });
}

/** Whatever the store's usual currency is. */
export async function sellIn(page: Page, currency: string): Promise<void> {
  await page.getByRole("combobox", { name: /^Moneda( de la venta)?$/ }).selectOption(currency);
}

export function lineOf(page: Page, name: string): Locator {
  return page.getByRole("list", { name: "Productos de la venta" }).getByRole("listitem", { name });
}

/** Taps its tile, after a search if it is not on the screen. `weight` answers a weighed product's question. */
export async function pickProduct(page: Page, name: string, weight?: string): Promise<void> {
  const tile = tileOf(page, name);
  if (!(await tile.isVisible())) {
    const search = page.getByRole("searchbox", { name: /producto/ });
    if (!(await search.evaluate((box) => box === document.activeElement))) await search.click();
    await page.keyboard.insertText(name);
  }
  await tile.click();
  if (!weight) return;
  await page.getByRole("dialog").getByLabel(/^Peso/).fill(weight);
  await page.getByRole("dialog").getByRole("button", { name: "Añadir" }).click();
}

/** As a scanner that types. */
export async function scan(page: Page, code: string): Promise<void> {
  const session = await page.context().newCDPSession(page);
  // Each key carries its own time, or a busy machine would make them look typed by a person.
  const timestamp = Date.now() / 1000;
  const keys = [...code].map((key) => ({ key, text: key }));
  await Promise.all(
    [...keys, { key: "Enter", text: "\r" }].map((key) =>
      session.send("Input.dispatchKeyEvent", { type: "keyDown", timestamp, ...key }),
    ),
  );
  await session.detach();
}

/** From the products to the saved sale. With no tenders, the exact total is paid in cash. Gives the order's id. */
export async function chargeSale(
  page: Page,
  tenders: { currency: string; amount: string }[] = [],
): Promise<number> {
  await buttonNamed(page, "Cobrar").click();
  // Until the quote arrives, the total lacks the store's own discount.
  await page.locator("form [aria-live][aria-busy=false]").waitFor();
  for (const [position, { currency, amount }] of tenders.entries()) {
    if (position > 0) await page.getByRole("button", { name: /^Añadir otr/ }).click();
    const row = page.getByRole("group", { name: `Pago ${position + 1}`, exact: true });
    await row.getByRole("radio", { name: currency }).check();
    await row.getByLabel(/^Importe/).click();
    await row.getByLabel(/^Importe/).fill(amount);
  }
  await buttonNamed(page, "Terminar").click();
  return savedOrderId(lastSale(page));
}

export function lastSale(page: Page): Locator {
  return page.getByRole("region", { name: "Última venta" });
}

export async function savedOrderId(panel: Locator): Promise<number> {
  const href = await panel.getByRole("link", { name: "Ver pedido" }).getAttribute("href");
  return Number(href?.split("/").at(-1));
}

/** Returns once the message has been read. */
export async function pasteMessage(page: Page, message: string): Promise<void> {
  const reading = page.waitForResponse("**/api/admin/selling/readings");
  await page.getByLabel("Pega el mensaje del cliente").fill(message);
  await reading;
  await expect(page.getByText("Leyendo el mensaje")).toBeHidden();
}

/** Gives the order's id. */
export async function saveChatOrder(page: Page): Promise<number> {
  await buttonNamed(page, "Guardar").click();
  return savedOrderId(page.getByRole("region", { name: "Último pedido" }));
}

/** Taps the button, and gives the address that the store sends the browser to, without going there. */
export async function sendByWhatsApp(page: Page): Promise<{ phone: string; text: string }> {
  let location = "";
  await routeOnce(page.context(), "**/api/admin/orders/*/whatsapp*", async (route) => {
    location = (await route.fetch({ maxRedirects: 0 })).headers().location ?? "";
    await route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' });
  });
  const opening = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Enviar por WhatsApp" }).click();
  const opened = await opening;
  await opened.waitForLoadState();
  await opened.close();
  const url = new URL(location);
  expect(url.origin).toBe("https://wa.me");
  return { phone: url.pathname.slice(1), text: url.searchParams.get("text") ?? "" };
}
