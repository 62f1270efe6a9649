import { expect, test } from "@playwright/test";
import { HttpClient } from "#server/testing/http-client.ts";
import { RunningStore } from "../tests/support/running-store.ts";
import { confirm, csvOf, preview, ROWS, workbookOf } from "./office/imports.ts";
import { keepShopping } from "./office/shoppers.ts";
import { Browser } from "./server/browser.ts";
import { millisecondsOf, peakMegabytes, printTable, underLoad, verdict } from "./server/measure.ts";
import { OWNER, SETTINGS } from "./server/stores.ts";
import { LIST, shoppersWorks } from "./server/works.ts";

const LONGEST_WAIT_MS = 300;
const PEAK_MEGABYTES = 650;
const PRICE_CHANGES = "/api/admin/products/price-changes";

async function raiseEveryPrice(owner: HttpClient): Promise<void> {
  const change = { direction: "up", kind: "percent", value: "500" };
  const { version, count } = (await owner.get(`${PRICE_CHANGES}/preview?${new URLSearchParams(change)}`)).body
    .data;
  expect(count).toBeGreaterThan(ROWS);
  expect((await owner.post(PRICE_CHANGES, { ...change, version })).status).toBe(200);
}

test("the office's heavy work on the embedded database, from a first start, while the store sells", async () => {
  const store = await RunningStore.create(undefined, { GLIBC_TUNABLES: SETTINGS.GLIBC_TUNABLES });
  const rows: (string | number)[][] = [];
  async function note(label: string, time: number, waits: (string | number)[] = ["", "", "", ""]) {
    const peak = await peakMegabytes(store.pid);
    rows.push([label, (time / 1000).toFixed(1), ...waits, peak, verdict(peak <= PEAK_MEGABYTES)]);
  }
  try {
    await note("First start", await millisecondsOf(() => store.start()));
    const password = /Password: (\S+)/.exec(await store.run("owner", "--email", OWNER))?.[1];
    const [owner, customer] = [new HttpClient(store.url), new Browser(store.url)];
    await owner.post("/api/login", { email: OWNER, password });
    await store.importCsv("sku,name,price,stock,slug\nPAN,Pan,30,1000000,pan-del-dia");
    const bread = (await customer.get(`${LIST}/pan-del-dia`)).json.data;
    await customer.get("/sanctum/csrf-cookie");
    await customer.send("POST", "/api/login", { email: OWNER, password });
    await customer.send("POST", "/api/cart-items", { product_id: bread.id, quantity: 2 });

    async function measure(label: string, work: () => Promise<unknown>): Promise<void> {
      const stopShopping = await keepShopping(store.url, bread, customer, owner);
      const time = await millisecondsOf(work);
      const { browsing, slowestPath, ordering } = await stopShopping();
      const wait = Math.round(browsing);
      await note(label, time, [wait, slowestPath, verdict(wait <= LONGEST_WAIT_MS), Math.round(ordering)]);
    }
    const importing = (file: Buffer, counts: Record<string, number>) => async () =>
      confirm(owner, await preview(owner, file), counts);
    await measure("Import a CSV, all new", importing(csvOf(1), { created: ROWS }));
    await measure("Import a CSV that changes them", importing(csvOf(2), { changed: ROWS }));
    await measure("Import an XLSX that changes them", importing(await workbookOf(3), { changed: ROWS }));
    await measure("Raise every price", () => raiseEveryPrice(owner));
    await measure("Back up", async () => expect((await owner.post("/api/admin/backups")).status).toBe(200));
    const { list, search, page } = await shoppersWorks(store.url);
    const load = async () => {
      for (const work of [list, search, page]) await underLoad(work, 10);
    };
    await note("Lists, searches and pages at full load", await millisecondsOf(load));

    await store.kill();
    await note("Start again", await millisecondsOf(() => store.start()));
    await measure("The first search", async () => {});
  } finally {
    const waits = ["Browsing's longest wait, ms", "At", `${LONGEST_WAIT_MS} ms`, "An order's, ms"];
    printTable([`${ROWS} products`, "s", ...waits, "Peak so far, MB", `${PEAK_MEGABYTES} MB`], rows);
    await store.remove();
  }
});
