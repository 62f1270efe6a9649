import { test } from "../tests/support/fixtures.ts";
import { MAIN_PAGES, type PageLoad } from "../tests/support/page-load.ts";
import { weighPurchases } from "../tests/support/weighed-purchase.ts";
import { loadOnSlowPhone, loadWithGzip } from "./slow-phone.ts";

const RUNS = Number(process.env.BENCH_RUNS ?? 3);
const PAGES = Object.entries(MAIN_PAGES).filter(([name]) => name === (process.env.BENCH_PAGE ?? name));

const kilobytes = (bytes = NaN): number => Math.round(bytes / 100) / 10;

function median(loads: PageLoad[], figure: keyof PageLoad): number {
  return loads.map((load) => load[figure]).sort((a, b) => a - b)[Math.floor(loads.length / 2)] ?? NaN;
}

function sizes(loads: PageLoad[]): Record<string, number> {
  return {
    "HTML and CSS (kB)": kilobytes(median(loads, "htmlAndCss")),
    "script (kB)": kilobytes(median(loads, "script")),
    "everything (kB)": kilobytes(median(loads, "everything")),
  };
}

test("first load of the main pages", async ({ browser, store }) => {
  const table: Record<string, object> = {};
  for (const [name, path] of PAGES) {
    // This goes first because the server resizes each picture once, which is not what is timed.
    const gzipped = await loadWithGzip(browser, store.url + path);
    const loads: PageLoad[] = [];
    for (let run = 0; run < RUNS; run++) loads.push(await loadOnSlowPhone(browser, store.url + path));
    table[name] = {
      "first paint (ms)": Math.round(median(loads, "firstPaint")),
      "largest paint (ms)": Math.round(median(loads, "largestPaint")),
      "layout shift": Number(median(loads, "layoutShift").toFixed(3)),
      ...sizes(loads),
    };
    table[`${name}, gzip`] = sizes([gzipped]);
  }
  console.table(table);
});

test("whole purchases", async ({ browser, store }) => {
  const [first, later] = await weighPurchases(browser, store.url, { savesData: false, count: 2 });
  const [saving] = await weighPurchases(browser, store.url, { savesData: true, count: 1 });
  console.table({
    "first purchase": { kB: kilobytes(first) },
    "on a later visit": { kB: kilobytes(later) },
    "first, in data saver": { kB: kilobytes(saving) },
  });
});
