import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";

const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

async function expectNoViolations(page: Page): Promise<void> {
  // The legacy mode stays in the page instead of opening another, which is much quicker. There are no frames.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({
      runOnly: RULES,
      resultTypes: ["violations"],
    })
    .analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(found, `axe on ${page.url()}`).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, `${page.url()} scrolls sideways`).toBeLessThanOrEqual(0);
}

/** No axe violation, and nothing wider than the screen. */
export async function expectAccessible(page: Page, { scripts } = { scripts: true }): Promise<void> {
  if (scripts) return test.step("axe", () => expectNoViolations(page));

  // Axe is itself a script, so it checks the same HTML in a browser that has scripts but is sent none.
  const body = (await page.content()).replace(/<script.*?<\/script>|<link rel="modulepreload".*?>/gs, "");
  const twin = await page
    .context()
    .browser()
    ?.newPage({ javaScriptEnabled: true, viewport: page.viewportSize() });
  if (!twin) throw new Error("The page has no browser.");
  const url = page.url().split("#")[0] ?? "";
  await twin.route(url, (route) => route.fulfill({ body, contentType: "text/html" }));
  await twin.goto(url);
  await expectNoViolations(twin).finally(() => twin.close());
}
