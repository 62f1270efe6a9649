import { expect, testOnOwnStore as test } from "../../support/fixtures.ts";
import { MAIN_PAGES, measureLoad, PHONE } from "../../support/page-load.ts";
import { weighPurchases } from "../../support/weighed-purchase.ts";

// The budgets are the demo's, whose home page other tests change.
test.use(PHONE);

function expectWithin(budget: number, bytes: number | undefined, subject: string): void {
  expect(bytes, subject).toBeGreaterThan(0);
  expect.soft(bytes, subject).toBeLessThanOrEqual(budget);
}

for (const [name, path] of Object.entries(MAIN_PAGES)) {
  test(`the ${name} page keeps to its budgets, with one language and no stylesheet to fetch`, async ({
    page,
  }) => {
    const files: string[] = [];
    page.on("request", (request) => files.push(request.url()));
    const load = await measureLoad(page, path);
    expectWithin(22_000, load.htmlAndCss, "HTML and CSS");
    expectWithin(135_000, load.script, "script");
    expectWithin(220_000, load.everything, "everything");
    expect(load.layoutShift).toBeLessThanOrEqual(0.02);
    expect(files.flatMap((file) => /\/(es|en)-/.exec(file)?.[1] ?? [])).toEqual(["es"]);
    expect(files.filter((file) => /\.css$|\/api\//.test(file))).toEqual([]);
  });
}

test("a first purchase takes at most 350 kB, and the same on a later visit 40 kB", async ({
  browser,
  ownStore,
}) => {
  const [first, later] = await weighPurchases(browser, ownStore.url, { savesData: false, count: 2 });
  expectWithin(350_000, first, "first purchase");
  expectWithin(40_000, later, "later purchase");
});

test("a first purchase in data saver takes at most 90 kB", async ({ browser, ownStore }) => {
  const [first] = await weighPurchases(browser, ownStore.url, { savesData: true, count: 1 });
  expectWithin(90_000, first, "purchase in data saver");
});
