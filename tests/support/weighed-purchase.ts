import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, expect, type Page } from "@playwright/test";
import { Connection } from "./connection.ts";
import { PHONE } from "./page-load.ts";
import { expectSaved } from "./saved.ts";
import {
  cartLink,
  completeCheckout,
  expectPlaced,
  hydrated,
  placeOrder,
  searchField,
  TYPED_CHECKOUT,
  total,
} from "./shopping.ts";

const QUIET_MS = 400;

/** Home, search, two products, cart, checkout and confirmation. `settle` lets each screen load all it will. */
async function buy(page: Page, savesData: boolean, settle: () => Promise<void>): Promise<void> {
  await page.goto("/");
  if (!savesData) await hydrated(page).then(() => expectSaved(page, "/"));
  await settle();
  await searchField(page).fill("arroz");
  await searchField(page).press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Resultados para «arroz»");
  await settle();

  // The second product is among those related to the first.
  for (const [position, name] of ["Arroz blanco 1 kg", "Frijoles negros 2 lb"].entries()) {
    await page.getByRole("link", { name, exact: true }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
    await page.locator("#buy").getByRole("button", { name: "Añadir al carrito" }).click();
    await expect(cartLink(page)).toContainText(`${position + 1} artículo`);
    if (!savesData) await expectSaved(page, "/checkout");
    await settle();
  }

  await cartLink(page).click();
  await page.getByRole("link", { name: "Continuar con el pedido" }).click();
  await completeCheckout(page, TYPED_CHECKOUT);
  if (savesData) await page.getByRole("button", { name: "Ver el total con envío" }).click();
  await expect(total(page)).toContainText("USD");
  await placeOrder(page);
  await expectPlaced(page);
  await settle();
}

interface Visits {
  savesData: boolean;
  count: number;
}

/** The bytes of each visit of one new phone: both ways, with headers and the service worker's downloads. */
export async function weighPurchases(browser: Browser, storeUrl: string, visits: Visits): Promise<number[]> {
  const { savesData, count } = visits;
  const connection = await Connection.to(storeUrl);
  const phone = await browser.newContext({
    ...PHONE,
    baseURL: connection.url,
    serviceWorkers: "allow",
    // Or the count would depend on how many banners had time to play.
    reducedMotion: "reduce",
  });
  if (savesData) await phone.addCookies([{ name: "data-saver", value: "on", url: connection.url }]);
  const carried = (): number => connection.bytes.down + connection.bytes.up;

  /** A picture that is being made sends no bytes, and a lazy one is not asked for until the page is drawn. */
  async function settle(page: Page): Promise<void> {
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    for (let before = -1; connection.isBusy || before !== carried(); await sleep(QUIET_MS))
      before = carried();
  }

  try {
    const weights: number[] = [];
    while (weights.length < count) {
      const before = carried();
      const page = await phone.newPage();
      await buy(page, savesData, () => settle(page));
      await page.close();
      weights.push(carried() - before);
    }
    return weights;
  } finally {
    await phone.close();
    await connection.close();
  }
}
