import { readdir } from "node:fs/promises";
import { setTimeout as pause } from "node:timers/promises";
import { test } from "@playwright/test";
import { mailFolder } from "#server/platform/mail/mail-files.ts";
import type { RunningStore } from "../tests/support/running-store.ts";
import { Browser } from "./server/browser.ts";
import { millisecondsOf, peakMegabytes, percentile, printTable, underLoad } from "./server/measure.ts";
import { openPostgres } from "./server/postgres.ts";
import { USUAL } from "./server/seed.ts";
import { embeddedStore, storeOnPostgres } from "./server/stores.ts";
import { shoppersWorks, type WorkName } from "./server/works.ts";

const SECONDS = Number(process.env.BENCH_SECONDS ?? 10);
const WARM_UP_SECONDS = SECONDS / 10;
const RUNS = 3;
const MAILS_PER_ORDER = 2;

/** The checkout is last, so that no other work shares the store with its mail. */
const WORKS: { name: WorkName; label: string; target?: number }[] = [
  { name: "list", label: "List of 10 products", target: 1920 },
  { name: "product", label: "Product by slug", target: 1820 },
  { name: "search", label: "Text search, varied words", target: 420 },
  { name: "repeatedSearch", label: "Text search, one word repeated" },
  { name: "page", label: "Rendered shop page", target: 200 },
  { name: "checkout", label: "Whole guest checkout, 3 lines", target: 62 },
];
const chosen = WORKS.filter(({ name }) => process.env.BENCH_WORK?.split(",").includes(name) ?? true);

/** From launching the process to its first shop page. It is left running. */
async function secondsToStart(store: RunningStore): Promise<number> {
  const times: number[] = [];
  while (times.length < RUNS) {
    await store.kill();
    times.push(await millisecondsOf(() => store.start().then(() => new Browser(store.url).get("/shop"))));
  }
  return percentile(times, 0.5) / 1000;
}

async function countMails(store: RunningStore): Promise<number> {
  const names = await readdir(mailFolder(store.dataDir)).catch(() => []);
  return names.filter((name) => name.endsWith(".eml")).length;
}

async function untilMailed(store: RunningStore, mails: number): Promise<void> {
  while ((await countMails(store)) < mails) await pause(250);
}

async function measure(engine: string, store: RunningStore): Promise<void> {
  try {
    const start = await secondsToStart(store);
    const works = await shoppersWorks(store.url);
    let orders = 0;
    const counted = { ...works, checkout: () => works.checkout().then(() => orders++) };
    const rows = [];
    for (const { name, label, target } of chosen) {
      await underLoad(counted[name], WARM_UP_SECONDS);
      const results = [];
      while (results.length < RUNS) results.push(await underLoad(counted[name], SECONDS));
      const rates = results.map(({ rate }) => Math.round(rate));
      const p99 = percentile(
        results.map(({ p99 }) => p99),
        0.5,
      );
      rows.push([label, percentile(rates, 0.5), `${Math.round(p99)} ms`, target ?? "", rates.join(" / ")]);
    }
    const mails = await countMails(store);
    const backlog = await millisecondsOf(() => untilMailed(store, orders * MAILS_PER_ORDER));
    printTable([engine, "Per second", "p99", "Target", `Runs of ${SECONDS} s`], rows);
    printTable(
      [engine, "Peak memory", "Time to start", "Orders placed", "Mails meanwhile", "The rest took"],
      [
        [
          "The store's process",
          `${await peakMegabytes(store.pid)} MB`,
          `${start.toFixed(1)} s`,
          orders,
          mails,
          `${Math.round(backlog / 1000)} s`,
        ],
      ],
    );
    console.log("No search result is cached: both rows of search are uncached.");
  } finally {
    await store.remove();
  }
}

test("load on PostgreSQL", async () => {
  const postgres = await openPostgres();
  try {
    await measure("PostgreSQL", (await storeOnPostgres(postgres, USUAL)).store);
  } finally {
    await postgres.stop();
  }
});

test("load on the embedded database", async () => {
  await measure("Embedded", (await embeddedStore(USUAL)).store);
});
