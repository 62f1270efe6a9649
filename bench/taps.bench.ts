import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import type { Cart } from "#contract/cart.ts";
import { test } from "../tests/support/fixtures.ts";
import { MAIN_PAGES, PHONE } from "../tests/support/page-load.ts";
import { printTable } from "./server/measure.ts";
import { CONNECTION, slowDownCpu } from "./slow-phone.ts";

const TARGET_MS = 1500;
const BETWEEN_TAPS_MS = 300;
const GIVE_UP_MS = 8000;
const PAGES = Object.entries(MAIN_PAGES).filter(([name]) => name === (process.env.BENCH_PAGE ?? name));

/** In milliseconds after the first paint. The full storefront takes over at about 4 s. */
const MOMENTS = { full: [0, 500, 1200, 2200, 3200, 3600, 4000, 4400, 5500], saver: [0, 300, 1200] };
const BURST_MOMENTS = { full: [0, 1200, 3200, 3600], saver: [0] };

interface Visit {
  url: string;
  savesData: boolean;
  moment: number;
  products: number;
  thenLink?: boolean;
}

interface Spot {
  id: string;
  x: number;
  y: number;
}

/** The longest waits of a visit's taps, in milliseconds. */
interface Outcome {
  shown: number;
  counted: number;
  lost: number;
}

/** Runs in every page. Logs the first frame in which a product shows a quantity, and each count in the header. */
function watchCart(): void {
  const seen = new Set<string>();
  function note(what: string): void {
    if (!seen.has(what)) setTimeout(() => console.debug(`seen ${what} ${Date.now()}`));
    seen.add(what);
  }
  function look(): void {
    for (const mark of document.querySelectorAll("form output, form [data-early], #buy a[href='/cart']"))
      note(`product-${mark.closest("form")?.product_id.value}`);
    const link = document.getElementById("cart-link");
    const early = link?.closest("[data-hydrated=false]") && link.dataset.early;
    const count = Number(early ?? /\d+/.exec(link?.textContent ?? ""));
    for (let reached = 1; reached <= count; reached++) note(`count-${reached}`);
    requestAnimationFrame(look);
  }
  requestAnimationFrame(look);
}

/** Runs in the page. Once it is painted, scrolls to the first "Añadir" and gives those in view, one for each product. */
function findButtons(): Spot[] | undefined {
  const all = [...document.querySelectorAll<HTMLButtonElement>("button[type=submit]")];
  const buttons = all.filter(({ textContent }) => textContent.startsWith("Añadir"));
  if (!buttons[0] || !performance.getEntriesByName("first-contentful-paint")[0]) return undefined;
  scrollBy(0, buttons[0].getBoundingClientRect().y - 150);
  const spots = buttons.flatMap((button) => {
    const { right, y, height } = button.getBoundingClientRect();
    const spot = { id: String(button.form?.product_id.value), x: right - 24, y: y + height / 2 };
    return button.contains(document.elementFromPoint(spot.x, spot.y)) ? [spot] : [];
  });
  return spots.filter(({ id }, at) => spots.findIndex((other) => other.id === id) === at);
}

async function openSlowPhone(browser: Browser, { url, savesData }: Visit): Promise<Page> {
  const page = await browser.newPage({ ...PHONE, hasTouch: true });
  if (savesData)
    await page.context().addCookies([{ name: "data-saver", value: "on", url: new URL(url).origin }]);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", CONNECTION);
  await slowDownCpu(page);
  await page.addInitScript(watchCart);
  return page;
}

async function quantitiesOnServer(page: Page, url: string): Promise<Map<string, number>> {
  const { data }: Cart = await (await page.request.get(new URL("/api/cart-items", url).href)).json();
  return new Map(data.map(({ product, quantity }) => [`${product.id}`, quantity / (product.step ?? 1)]));
}

async function tapOnColdVisit(browser: Browser, visit: Visit): Promise<Outcome> {
  const page = await openSlowPhone(browser, visit);
  const seen = new Map<string, number>();
  page.on("console", (message) => {
    const [word, what = "", at] = message.text().split(" ");
    if (word === "seen" && !seen.has(what)) seen.set(what, Number(at));
  });
  await page.goto(visit.url, { waitUntil: "commit" });
  const inView = (await (await page.waitForFunction(findButtons)).jsonValue()) ?? [];
  if (inView.length === 0) throw new Error(`${visit.url} has nothing to tap.`);
  await sleep(visit.moment);

  // A finger does not wait for a busy page, so the clock starts outside it.
  const taps: { id: string; at: number }[] = [];
  for (const { id, x, y } of inView.slice(0, visit.products)) {
    if (taps.length > 0) await sleep(BETWEEN_TAPS_MS);
    taps.push({ id, at: Date.now() });
    page.touchscreen.tap(x, y).catch(() => {});
  }
  if (visit.thenLink) {
    await sleep(100);
    await page.evaluate(() => document.getElementById("cart-link")?.click()).catch(() => {});
  }

  async function countLost(): Promise<number> {
    const steps = await quantitiesOnServer(page, visit.url);
    return taps.filter(({ id }) => steps.get(id) !== 1).length;
  }
  const end = Date.now() + GIVE_UP_MS;
  const awaited = [`count-${taps.length}`, ...taps.map(({ id }) => `product-${id}`)];
  while (Date.now() < end && !awaited.every((what) => seen.has(what))) await sleep(100);
  while (Date.now() < end && (await countLost()) > 0) await sleep(200);
  // A tap could still be doubled as scripts take the page over.
  if (visit.products > 1 && !visit.savesData) await page.locator("[data-hydrated=true]").waitFor();
  if (visit.products > 1) await sleep(1000);
  const lost = await countLost();
  await page.close();

  const longest = (what: (id: string, position: number) => string): number =>
    Math.max(...taps.map(({ id, at }, position) => (seen.get(what(id, position)) ?? Infinity) - at));
  return { shown: longest((id) => `product-${id}`), counted: longest((_, at) => `count-${at + 1}`), lost };
}

test("a tap on Añadir during a cold visit", async ({ browser, store }) => {
  const rows: (string | number)[][] = [];
  const all: Outcome[] = [];
  for (const mode of ["full", "saver"] as const) {
    for (const [name, path] of PAGES) {
      const place = { url: store.url + path, savesData: mode === "saver" };
      // The server resizes each picture once, which is not what is timed.
      await tapOnColdVisit(browser, { ...place, moment: 1200, products: 1 });
      const ways = {
        "one tap": MOMENTS[mode].map((moment) => ({ moment, products: 1 })),
        "up to 3 products": BURST_MOMENTS[mode].map((moment) => ({ moment, products: 3 })),
        "a tap, then a link": BURST_MOMENTS[mode].map((moment) => ({ moment, products: 1, thenLink: true })),
      };
      for (const [way, visits] of Object.entries(ways)) {
        const outcomes: Outcome[] = [];
        for (const visit of visits) outcomes.push(await tapOnColdVisit(browser, { ...place, ...visit }));
        all.push(...outcomes);
        rows.push([
          place.savesData ? `${name}, data saver` : name,
          way,
          outcomes.map(({ shown }) => shown).join(" / "),
          outcomes.map(({ counted }) => counted).join(" / "),
          outcomes.reduce((sum, { lost }) => sum + lost, 0),
        ]);
      }
    }
  }
  printTable(["Page", "Taps", "Quantity shows, ms, by moment", "Header counts it", "Lost or doubled"], rows);
  const worst = Math.max(...all.map(({ shown }) => shown));
  const lost = all.reduce((sum, outcome) => sum + outcome.lost, 0);
  const verdict = worst <= TARGET_MS && lost === 0 ? "met" : "missed";
  console.log(`Worst ${worst} ms, ${lost} lost or doubled. Target ${TARGET_MS} ms and none: ${verdict}`);
});
