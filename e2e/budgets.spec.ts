import { expect, test } from "./support/fixtures.ts";
import { visit } from "./support/shopping.ts";

const SCRIPT_BUDGET = 135_000;

for (const path of ["/", "/shop", "/products/arroz-blanco-1-kg"]) {
  test(`${path} loads at most 135 kB of compressed script, in one language`, async ({ page }) => {
    await visit(page, path);
    await page.waitForLoadState("networkidle");
    const scripts = await page.evaluate(() =>
      (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
        .filter(({ name }) => name.endsWith(".js"))
        .map(({ name, encodedBodySize }) => ({ name, bytes: encodedBodySize })),
    );
    const bytes = scripts.reduce((sum, script) => sum + script.bytes, 0);
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(SCRIPT_BUDGET);
    expect(scripts.flatMap(({ name }) => /\/(es|en)-/.exec(name)?.[1] ?? [])).toEqual(["es"]);
  });
}
