import { test } from "../tests/e2e/support/line.ts";
import { PHONE } from "../tests/e2e/support/page-load.ts";
import { expectSaved, LINE_ERRORS, savedMark } from "../tests/e2e/support/saved.ts";
import { visit } from "../tests/e2e/support/shopping.ts";
import { millisecondsOf, percentile, printTable } from "./server/measure.ts";
import { slowDownCpu } from "./slow-phone.ts";

const RUNS = 3;

test.use(PHONE);

test("a saved page on a line that hangs", async ({ page, line, allowConsoleError }) => {
  allowConsoleError(LINE_ERRORS);
  await slowDownCpu(page);
  const times: number[] = [];
  while (times.length < RUNS) {
    line.restore();
    await visit(page, "/shop");
    await expectSaved(page, "/shop");
    await page.goto("about:blank");
    line.hang();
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
