import { setTimeout as pause } from "node:timers/promises";
import { test } from "@playwright/test";
import type { RunningStore } from "../tests/support/running-store.ts";
import { Browser } from "./server/browser.ts";
import { type MailSink, openMailSink } from "./server/mail-sink.ts";
import {
  millisecondsOf,
  peakMegabytes,
  percentile,
  printTable,
  underLoad,
  verdict,
} from "./server/measure.ts";
import { openPostgres } from "./server/postgres.ts";
import { USUAL } from "./server/seed.ts";
import { embeddedStore, OWNER, storeOnPostgres } from "./server/stores.ts";
import { shoppersWorks, type Work, type WorkName } from "./server/works.ts";

const SECONDS = Number(process.env.BENCH_SECONDS ?? 10);
const RUNS = 3;
/** The queue is read once a second, so mail that keeps pace is at most about that far behind. */
const MAIL_LAG_MS = 2000;
const PEAK_MEGABYTES = 650;

type Rates = Partial<Record<WorkName, number>>;

interface Row {
  name: WorkName;
  label: string;
  /** A second. `server` has PostgreSQL's rates, when the embedded database's are being judged. */
  target?(own: Rates, server?: Rates): number | undefined;
}

/** The checkout is last, so that no other work shares the store with its mail. */
const WORKS: Row[] = [
  { name: "list", label: "List of 10 products", target: () => 1920 },
  { name: "product", label: "Product by slug", target: () => 1820 },
  { name: "search", label: "Text search, varied words", target: () => 420 },
  { name: "repeatedSearch", label: "Text search, one word repeated" },
  { name: "newPage", label: "Shop page that nobody has seen" },
  { name: "page", label: "Shop page that someone has seen", target: ({ list }) => list && list / 4 },
  {
    name: "checkout",
    label: "Whole guest checkout, 3 lines",
    target: (_, server) => (server ? server.checkout && server.checkout * 0.8 : 62),
  },
];
const chosen = WORKS.filter(({ name }) => process.env.BENCH_WORK?.split(",").includes(name) ?? true);
const median = (values: number[]): number => percentile(values, 0.5);
let serverRates: Rates | undefined;

/** From launching the process to its first shop page. It is left running. */
async function secondsToStart(store: RunningStore): Promise<number> {
  const times: number[] = [];
  while (times.length < RUNS) {
    await store.kill();
    times.push(await millisecondsOf(() => store.start().then(() => new Browser(store.url).get("/shop"))));
  }
  return median(times) / 1000;
}

/** From asking for the link until the mail server has it. */
async function timeReset(url: string, mail: MailSink): Promise<number> {
  const browser = new Browser(url);
  await browser.get("/sanctum/csrf-cookie");
  const ask = () => browser.send("POST", "/api/forgot-password", { email: OWNER });
  return millisecondsOf(() => Promise.all([mail.next("reset-password"), ask()]));
}

async function measure(engine: string, store: RunningStore, mail: MailSink, server?: Rates): Promise<Rates> {
  const rates: Rates = {};
  try {
    const start = await secondsToStart(store);
    const works = await shoppersWorks(store.url);
    let [orders, reset] = [0, Promise.resolve(0)];
    const counted: Record<WorkName, Work> = {
      ...works,
      checkout: () => works.checkout().then(() => orders++),
    };
    const rows = [];
    for (const { name, label, target } of chosen) {
      if (name === "page") await works.everyPage();
      await underLoad(counted[name], SECONDS / 10);
      // Halfway through the last run, when a queue that lagged would be long.
      if (name === "checkout")
        reset = pause((RUNS - 0.5) * SECONDS * 1000).then(() => timeReset(store.url, mail));
      const results = [];
      while (results.length < RUNS) results.push(await underLoad(counted[name], SECONDS));
      const each = results.map(({ rate }) => Math.round(rate));
      const rate = median(each);
      rates[name] = rate;
      const least = target?.(rates, server);
      const judged = least ? [Math.ceil(least), verdict(rate >= least)] : ["", ""];
      rows.push([
        label,
        rate,
        `${Math.round(median(results.map(({ p99 }) => p99)))} ms`,
        ...judged,
        each.join(" / "),
      ]);
    }
    const [mailed, endedAt] = [mail.count, performance.now()];
    while (performance.now() - Math.max(endedAt, mail.lastAt) < 2 * MAIL_LAG_MS) await pause(100);
    const lag = Math.max(0, mail.lastAt - endedAt);
    const [peak, resetTime] = [await peakMegabytes(store.pid), await reset];
    printTable([engine, "Per second", "p99", "Target", "", `Runs of ${SECONDS} s`], rows);
    printTable(
      [engine, "Measured", "Target"],
      [
        ["Time to start", `${start.toFixed(1)} s`, ""],
        ["Peak memory", `${peak} MB`, verdict(peak <= PEAK_MEGABYTES)],
        [`Mails sent during ${orders} orders`, `${mailed} of ${mail.count}`, ""],
        ["The rest took", `${Math.round(lag)} ms`, verdict(lag <= MAIL_LAG_MS && mail.count >= 2 * orders)],
        ["A password reset took", `${Math.round(resetTime)} ms`, verdict(resetTime <= MAIL_LAG_MS)],
      ],
    );
    return rates;
  } finally {
    await store.remove();
    await mail.close();
  }
}

test("load on PostgreSQL", async () => {
  const [postgres, mail] = [await openPostgres(), await openMailSink()];
  try {
    const { store } = await storeOnPostgres(postgres, USUAL, { SMTP_URL: mail.url });
    serverRates = await measure("PostgreSQL", store, mail);
  } finally {
    await postgres.stop();
  }
});

test("load on the embedded database", async () => {
  const mail = await openMailSink();
  await measure(
    "Embedded",
    (await embeddedStore(USUAL, { SMTP_URL: mail.url })).store,
    mail,
    serverRates ?? {},
  );
});
