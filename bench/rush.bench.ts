import { Agent } from "node:http";
import { setTimeout as pause } from "node:timers/promises";
import { test } from "@playwright/test";
import { LINE_HEADER } from "#domain/store/waiting-line.ts";
import { type Answer, Browser, Refused } from "./server/browser.ts";
import { millisecondsOf, peakMegabytes, percentile, printTable, verdict } from "./server/measure.ts";
import { openPostgres } from "./server/postgres.ts";
import { USUAL } from "./server/seed.ts";
import { embeddedStore, type SeededStore, storeOnPostgres } from "./server/stores.ts";
import { addressOf, checkOut, LIST } from "./server/works.ts";

const SHOPPERS = 2000;
const UNITS = 300;
const ARRIVAL_SECONDS = Number(process.env.BENCH_SECONDS ?? 10);
const BROWSING_P99_MS = 1000;
/** The storefront gives up on a call after this long. */
const HANG_MS = 45_000;

interface Tally {
  browsing: number[];
  longestCall: number;
  toldToWait: number;
  orders: number;
  soldOut: number;
  faults: string[];
}

/** Has a connection of their own, and waits in line as the storefront does. */
class Shopper extends Browser {
  readonly #tally: Tally;

  constructor(url: string, number: number, agent: Agent, tally: Tally) {
    super(url, {}, addressOf(number), agent);
    this.#tally = tally;
  }

  override async send(method: string, path: string, body?: unknown, extra = {}): Promise<Answer> {
    const started = performance.now();
    const reply = await super.send(method, path, body, extra).catch((error: Error) => error);
    this.#tally.longestCall = Math.max(this.#tally.longestCall, performance.now() - started);
    if (!(reply instanceof Error)) return reply;
    const headers = reply instanceof Refused ? reply.reply.headers : {};
    const ticket = headers[LINE_HEADER.toLowerCase()];
    if (!ticket) throw reply;
    this.#tally.toldToWait++;
    await pause(1000 * Number(headers["retry-after"]));
    return this.send(method, path, body, { ...extra, [LINE_HEADER]: ticket });
  }
}

async function measure(engine: string, { store, logInOwner }: SeededStore): Promise<void> {
  const tally: Tally = { browsing: [], longestCall: 0, toldToWait: 0, orders: 0, soldOut: 0, faults: [] };
  try {
    await store.start();
    await store.importCsv(`sku,name,price,stock,slug\nPOLLO,Pollo entero,9.50,${UNITS},pollo-entero`);
    const chicken = async () => (await new Browser(store.url).get(`${LIST}/pollo-entero`)).json.data;
    const { id } = await chicken();

    /** Everyone tries to buy, even if the page that they saw said that none is left. */
    async function shop(number: number): Promise<void> {
      await pause((1000 * ARRIVAL_SECONDS * number) / SHOPPERS);
      const agent = new Agent({ keepAlive: true });
      const shopper = new Shopper(store.url, number, agent, tally);
      try {
        for (const page of [number % 2 ? "/" : "/shop?search=pollo", "/products/pollo-entero"])
          tally.browsing.push(await millisecondsOf(() => shopper.get(page)));
        await checkOut(shopper, number, [id]);
        tally.orders++;
      } catch (error) {
        const status = error instanceof Refused ? error.reply.statusCode : 0;
        if ((status === 409 || status === 422) && /Pollo entero/.test(String(error))) tally.soldOut++;
        else tally.faults.push(String(error));
      } finally {
        agent.destroy();
      }
    }
    const time = await millisecondsOf(() =>
      Promise.all(Array.from({ length: SHOPPERS }, (_, at) => shop(at))),
    );

    const { browsing, longestCall, orders, faults } = tally;
    const { stock } = await chicken();
    const stored = (await (await logInOwner()).get("/api/admin/orders?search=guest")).json.data.total;
    const p99 = Math.round(percentile(browsing, 0.99));
    printTable(
      [`${engine}: ${SHOPPERS} shoppers in ${ARRIVAL_SECONDS} s`, "Measured", "Target"],
      [
        [
          "Sold, stored and left",
          `${orders}, ${stored}, ${stock}`,
          verdict(orders === UNITS && stored === UNITS && stock === 0),
        ],
        ["Told that it had run out", tally.soldOut, ""],
        ["Any other end", faults.length, verdict(faults.length === 0)],
        ["The longest request", `${Math.round(longestCall)} ms`, verdict(longestCall < HANG_MS)],
        ["Browsing, p99", `${p99} ms`, verdict(p99 < BROWSING_P99_MS)],
        ["Replies of «in line»", tally.toldToWait, ""],
        ["Until the last had their answer", `${(time / 1000).toFixed(1)} s`, ""],
        ["Peak memory", `${await peakMegabytes(store.pid)} MB`, ""],
      ],
    );
    for (const fault of [...new Set(faults)].slice(0, 5)) console.log(fault);
  } finally {
    await store.remove();
  }
}

test("a rush on PostgreSQL", async () => {
  const postgres = await openPostgres();
  try {
    await measure("PostgreSQL", await storeOnPostgres(postgres, USUAL));
  } finally {
    await postgres.stop();
  }
});

test("a rush on the embedded database", async () => {
  await measure("Embedded", await embeddedStore(USUAL));
});
