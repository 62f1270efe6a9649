import { test } from "@playwright/test";
import { millisecondsOf, peakMegabytes, percentile, printTable, underLoad } from "./server/measure.ts";
import { openPostgres } from "./server/postgres.ts";
import { everyRequest, type Timed } from "./server/requests.ts";
import { LARGE, USUAL } from "./server/seed.ts";
import { type SeededStore, storeOnPostgres } from "./server/stores.ts";

const ROUNDS = { least: 5, most: 21 };
const MILLISECONDS_FOR_EACH = 700;
/** A regular expression for the names of the requests to time. */
const WANTED = new RegExp(process.env.BENCH_REQUEST ?? "", "i");

/** The two stores take turns, so that whatever else the machine does falls on both. */
async function compare(label: string, pair: (Timed | undefined)[]): Promise<string[]> {
  const times: number[][] = [[], []];
  let end = 0;
  for (let round = 0; round < ROUNDS.least || (round < ROUNDS.most && performance.now() < end); round++) {
    // A cold first round must not use up the time of the others.
    if (round === 1) end = performance.now() + MILLISECONDS_FOR_EACH;
    for (const [side, timed] of pair.entries()) {
      await timed?.before?.();
      if (timed) times[side]?.push(await millisecondsOf(timed.work));
    }
  }
  const [usual = 0, large = 0] = times.map((each) => percentile(each, 0.5));
  const figures = [usual, large, large / usual, Math.max(...(times[1] ?? []))];
  return [label, ...figures.map((figure) => figure.toFixed(1)), large > 2 * usual ? "over" : ""];
}

test("scale: ten times the products and orders", async () => {
  const postgres = await openPostgres();
  const stores: SeededStore[] = [];
  const rows: string[][] = [];
  try {
    await Promise.all(
      [USUAL, LARGE].map(async (size, side) => {
        stores[side] = await storeOnPostgres(postgres, size);
      }),
    );
    const sides: Record<string, Timed>[] = [];
    for (const { store, logInOwner } of stores) {
      await store.start();
      const requests = await everyRequest(store.url, await logInOwner());
      // Sorts each list once. What that costs has a row of its own.
      for (const { work } of Object.values(requests).slice(0, 1)) await underLoad(work, 1);
      sides.push(requests);
    }
    for (const label of Object.keys(sides[0] ?? {}).filter((name) => WANTED.test(name)))
      rows.push(
        await compare(
          label,
          sides.map((side) => side[label]),
        ),
      );
    console.log(`${rows.filter((row) => row.at(-1)).length} of ${rows.length} are more than twice as slow.`);
    console.log(`The large store's peak memory: ${await peakMegabytes(stores[1]?.store.pid)} MB.`);
  } finally {
    // After a failure too: the rows before it still hold.
    printTable(["Request", "Usual, ms", "Large, ms", "Ratio", "Large, slowest", "Twice"], rows);
    await Promise.all(stores.map(({ store }) => store.remove()));
    await postgres.stop();
  }
});
