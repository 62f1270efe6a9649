import { test } from "@playwright/test";
import { addDays, havanaDay } from "#domain/time/havana-time.ts";
import { addMonths, monthOf } from "#domain/time/periods.ts";
import { remember } from "#server/platform/memo.ts";
import { type Answer, Browser } from "./server/browser.ts";
import { millisecondsOf, peakMegabytes, printTable, processorMilliseconds } from "./server/measure.ts";
import { openPostgres, type Postgres } from "./server/postgres.ts";
import { LARGE, type Size } from "./server/seed.ts";
import { embeddedStore, type SeededStore, storeOnPostgres } from "./server/stores.ts";
import { LIST } from "./server/works.ts";

const TODAY = havanaDay(new Date());
const LAST_MONTH = `month=${addMonths(monthOf(TODAY), -1)}`;
const lastDays = (days: number): string => `from=${addDays(TODAY, 1 - days)}&to=${TODAY}`;

/** Each path is the first that its store is asked for after a start, while one shopper lists products. */
async function measure({ store, logInOwner }: SeededStore, paths: Record<string, string>): Promise<void> {
  const rows: (string | number)[][] = [];
  try {
    for (const [label, path] of Object.entries(paths)) {
      await store.start();
      const [owner, shopper] = [await logInOwner(), new Browser(store.url)];
      await shopper.get(LIST);
      const before = {
        memory: await peakMegabytes(store.pid),
        processor: await processorMilliseconds(store.pid),
      };
      let [answer, longestWait]: [Answer | undefined, number] = [undefined, 0];
      const [time] = await Promise.all([
        millisecondsOf(async () => {
          answer = await owner.get(`/api/admin/${path}`);
        }),
        (async () => {
          while (!answer) longestWait = Math.max(longestWait, await millisecondsOf(() => shopper.get(LIST)));
        })(),
      ]);
      const processor = (await processorMilliseconds(store.pid)) - before.processor;
      const orders = path.startsWith("reports?")
        ? (await owner.get(`/api/admin/${path}`)).json.data.totals.orders
        : "";
      const memory = `${before.memory} to ${await peakMegabytes(store.pid)}`;
      rows.push([label, orders, ...[time, processor, longestWait].map(Math.round), memory]);
      await store.kill();
    }
  } finally {
    printTable(
      ["Request", "Orders", "ms", "Processor, ms", "A shopper's longest wait, ms", "Peak memory, MB"],
      rows,
    );
    await store.kill();
  }
}

const CASES: [title: string, size: Size, paths: Record<string, string>][] = [
  [
    "last month",
    LARGE,
    {
      "A month's report": `reports?${LAST_MONTH}`,
      "A month's report in pesos": `reports?${LAST_MONTH}&in=pesos`,
    },
  ],
  [
    "the year and the files",
    LARGE,
    {
      "A year's report": `reports?${lastDays(366)}`,
      "A month's workbook": `reports/accounts?${LAST_MONTH}`,
      "A month's lines as CSV": `reports/lines?${LAST_MONTH}`,
      "The products' workbook": "exports/products?format=xlsx",
    },
  ],
  ["all in one month", { ...LARGE, days: 29 }, { "That month's report": `reports?${lastDays(31)}` }],
];

for (const database of ["embedded", "PostgreSQL"])
  test.describe(`reports on 100,000 orders, ${database}:`, () => {
    const stores = new Map<Size, Promise<SeededStore>>();
    let postgres: Postgres | undefined;

    async function grow(size: Size): Promise<SeededStore> {
      if (database === "embedded") return embeddedStore(size);
      postgres ??= await openPostgres();
      return storeOnPostgres(postgres, size);
    }

    test.afterAll(async () => {
      await Promise.allSettled([...stores.values()].map(async (grown) => (await grown).store.remove()));
      await postgres?.stop();
    });

    for (const [title, size, paths] of CASES)
      test(title, async () => measure(await remember(stores, size, () => grow(size)), paths));
  });
