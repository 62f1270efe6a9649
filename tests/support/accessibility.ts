import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, type Page, test } from "@playwright/test";
import type Axe from "axe-core";
import { IS_QUICK_RUN } from "./depth.ts";

const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

const AXE_SOURCE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Runs in the page. */
async function findViolations(runOnly: string[]): Promise<string[]> {
  const axe: typeof Axe = Reflect.get(window, "axe");
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

async function expectNoViolations(page: Page, url = page.url()): Promise<void> {
  // Loading axe costs more than running it, so a document gets it once. There are no frames.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE_SOURCE);
  const found = await page.evaluate(findViolations, RULES);
  expect(found, `axe on ${url}`).toEqual([]);
  await expectNoOverflow(page, url);
}

async function expectNoOverflow(page: Page, url = page.url()): Promise<void> {
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, `${url} scrolls sideways`).toBeLessThanOrEqual(0);
}

let twin: Page | undefined;

/** An empty page of the same store and size. One serves a whole worker, and keeps axe and the pictures. */
async function twinOf(page: Page): Promise<Page> {
  const [browser, viewport] = [page.context().browser(), page.viewportSize()];
  if (!browser || !viewport) throw new Error("The page has no browser or no size.");
  if (!twin || twin.isClosed()) twin = await browser.newPage({ javaScriptEnabled: true });
  await twin.setViewportSize(viewport);
  const url = new URL("/twin", page.url()).href;
  if (twin.url() !== url) {
    await twin.route(url, (route) => route.fulfill({ body: "", contentType: "text/html" }));
    await twin.goto(url);
    // A route turns the browser's cache off.
    await twin.unroute(url);
  }
  return twin;
}

/** No axe violation, and nothing wider than the screen. A quick run checks only the width. */
export async function expectAccessible(page: Page, { scripts } = { scripts: true }): Promise<void> {
  await page.waitForLoadState("domcontentloaded");
  if (IS_QUICK_RUN) return expectNoOverflow(page);
  if (scripts) return test.step("axe", () => expectNoViolations(page));

  // Axe is itself a script, so it checks the same HTML in a browser that has scripts but is sent none.
  const body = (await page.content()).replace(/<script.*?<\/script>|<link rel="modulepreload".*?>/gs, "");
  const copy = await twinOf(page);
  await copy.setContent(body);
  await expectNoViolations(copy, page.url());
}
