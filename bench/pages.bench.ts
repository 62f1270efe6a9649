import { test } from "../e2e/support/fixtures.ts";
import { loadOnSlowPhone, type PageLoad } from "./slow-phone.ts";

const PAGES = { home: "/", shop: "/shop", product: "/products/arroz-blanco-1-kg" };
const RUNS = 3;

function medians(loads: PageLoad[]): Record<string, number | undefined> {
  const figures = Object.keys(loads[0] ?? {}) as (keyof PageLoad)[];
  return Object.fromEntries(
    figures.map((figure) => [
      figure,
      loads.map((load) => load[figure]).sort((a, b) => a - b)[(RUNS - 1) / 2],
    ]),
  );
}

test("first load of the main pages", async ({ browser, page, store }) => {
  const table: Record<string, object> = {};
  for (const [name, path] of Object.entries(PAGES)) {
    // The server resizes each picture once. That is not what is measured.
    await page.goto(path);
    const loads: PageLoad[] = [];
    for (let run = 0; run < RUNS; run++) loads.push(await loadOnSlowPhone(browser, store.url + path));
    table[name] = medians(loads);
  }
  console.table(table);
});
