import { test } from "../tests/support/connection.ts";
import { PHONE } from "../tests/support/page-load.ts";
import { CONNECTION_ERRORS, expectSaved, savedMark } from "../tests/support/saved.ts";
import { visit } from "../tests/support/shopping.ts";
import { millisecondsOf, percentile, printTable } from "./server/measure.ts";
import { slowDownCpu } from "./slow-phone.ts";

const RUNS = 3;

test.use(PHONE);

test("a saved page on a connection that hangs", async ({ page, connection, allowConsoleError }) => {
  allowConsoleError(CONNECTION_ERRORS);
  await slowDownCpu(page);
  const times: number[] = [];
  while (times.length < RUNS) {
    connection.restore();
    await visit(page, "/shop");
    await expectSaved(page, "/shop");
    await page.goto("about:blank");
    connection.hang();
    times.push(
      await millisecondsOf(async () => {
        await page.goto("/shop", { waitUntil: "commit" });
        // A locator would be looked for only every 100 to 500 ms.
        await page.waitForFunction(() => document.querySelector("main a[href^='/products/']"));
      }),
    );
    await savedMark(page).waitFor();
  }
  const all = times.map(Math.round).join(" / ");
  printTable(["Opens in, ms", "Runs"], [[Math.round(percentile(times, 0.5)), all]]);
});
