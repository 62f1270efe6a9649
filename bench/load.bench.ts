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
import { embeddedStore, OWNER, type SeededStore, storeOnPostgres } from "./server/stores.ts";
import { shoppersWorks, type Work, type WorkName } from "./server/works.ts";

const SECONDS = Number(process.env.BENCH_SECONDS ?? 5);
const RUNS = 3;
/** The queue is read once a second, so mail that keeps pace is at most about that far behind. */
const MAIL_LAG_MS = 2000;
const PEAK_MEGABYTES = 650;

const READS: [name: WorkName, label: string, target?: number][] = [
  ["product", "Product by slug", 1820],
  ["search", "Text search, varied words", 420],
  ["repeatedSearch", "Text search, one word repeated"],
  ["newPage", "Shop page that nobody has seen"],
];

interface Engine {
  name: string;
  store: RunningStore;
  mail: MailSink;
  works: Record<WorkName, Work>;
  rows: (string | number)[][];
  facts: (string | number)[][];
}

type Run = Awaited<ReturnType<typeof underLoad>>;

const isChosen = (name: WorkName): boolean => process.env.BENCH_WORK?.split(",").includes(name) ?? true;
const median = (values: number[]): number => percentile(values, 0.5);
const rateOf = (runs: Run[]): number => median(runs.map(({ rate }) => rate));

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

async function open(
  name: string,
  make: (settings: NodeJS.ProcessEnv) => Promise<SeededStore>,
): Promise<Engine> {
  const mail = await openMailSink();
  const { store } = await make({ SMTP_URL: mail.url });
  const facts = [["Time to start", `${(await secondsToStart(store)).toFixed(1)} s`, ""]];
  return { name, store, mail, works: await shoppersWorks(store.url), rows: [], facts };
}

/** A machine's speed drifts from minute to minute, so works that are compared take turns. */
async function inTurns(...works: Work[]): Promise<Run[][]> {
  for (const work of works) await underLoad(work, SECONDS / 2);
  const runs = works.map((): Run[] => []);
  for (let round = 0; round < RUNS; round++)
    for (const [place, work] of works.entries()) runs[place]?.push(await underLoad(work, SECONDS));
  return runs;
}

function addRow({ rows }: Engine, label: string, runs: Run[] = [], least?: number): void {
  const p99 = `${Math.round(median(runs.map(({ p99 }) => p99)))} ms`;
  const judged = least ? [Math.ceil(least), verdict(rateOf(runs) >= least)] : ["", ""];
  rows.push([
    label,
    Math.round(rateOf(runs)),
    p99,
    ...judged,
    runs.map(({ rate }) => Math.round(rate)).join(" / "),
  ]);
}

async function measureReads(engine: Engine): Promise<void> {
  const { works } = engine;
  for (const [name, label, least] of READS)
    if (isChosen(name)) addRow(engine, label, (await inTurns(works[name]))[0], least);
  if (!isChosen("page")) return;
  await works.everyPage();
  const [lists = [], pages] = await inTurns(works.list, works.page);
  addRow(engine, "List of 10 products", lists, 1920);
  addRow(engine, "Shop page that someone has seen", pages, rateOf(lists) / 4);
}

/** One unbroken run, as long as the others together, with a password reset near its end. */
async function measureMail({ store, mail, works, facts }: Engine): Promise<void> {
  async function untilQuiet(since: number): Promise<void> {
    while (performance.now() - Math.max(since, mail.lastAt) < 2 * MAIL_LAG_MS) await pause(100);
  }
  await untilQuiet(0);
  let orders = 0;
  mail.count = 0;
  const reset = pause((RUNS - 0.5) * SECONDS * 1000).then(() => timeReset(store.url, mail));
  await underLoad(() => works.checkout().then(() => orders++), RUNS * SECONDS);
  const [mailed, endedAt] = [mail.count, performance.now()];
  await untilQuiet(endedAt);
  const [lag, resetTime] = [Math.max(0, mail.lastAt - endedAt), await reset];
  facts.push(
    [`Mails sent during ${orders} orders`, `${mailed} of ${mail.count}`, ""],
    ["The rest took", `${Math.round(lag)} ms`, verdict(lag <= MAIL_LAG_MS && mail.count >= 2 * orders)],
    ["A password reset took", `${Math.round(resetTime)} ms`, verdict(resetTime <= MAIL_LAG_MS)],
  );
}

test("load on both databases", async () => {
  const postgres = await openPostgres();
  const engines: Engine[] = [];
  try {
    engines.push(await open("PostgreSQL", (settings) => storeOnPostgres(postgres, USUAL, settings)));
    engines.push(await open("Embedded", (settings) => embeddedStore(USUAL, settings)));
    for (const engine of engines) await measureReads(engine);
    if (isChosen("checkout")) {
      const runs = await inTurns(...engines.map(({ works }) => works.checkout));
      const targets = [62, 0.8 * rateOf(runs[0] ?? [])];
      for (const [place, engine] of engines.entries()) {
        addRow(engine, "Whole guest checkout, 3 lines", runs[place], targets[place]);
        await measureMail(engine);
      }
    }
    for (const { name, store, rows, facts } of engines) {
      const peak = await peakMegabytes(store.pid);
      printTable([name, "Per second", "p99", "Target", "", `Runs of ${SECONDS} s`], rows);
      printTable(
        [name, "Measured", "Target"],
        [...facts, ["Peak memory", `${peak} MB`, verdict(peak <= PEAK_MEGABYTES)]],
      );
    }
  } finally {
    for (const { store, mail } of engines) await store.remove().then(mail.close);
    await postgres.stop();
  }
});
