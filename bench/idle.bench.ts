import { PULSE_EVERY } from "#domain/store/limits.ts";
import { HOUR } from "#domain/time/durations.ts";
import { test } from "../tests/support/connection.ts";
import { openAdmin } from "../tests/support/merchant.ts";
import { PHONE } from "../tests/support/page-load.ts";
import { printTable } from "./server/measure.ts";

test.use(PHONE);

test("an hour with the queue open and nothing happening", async ({ page, store, connection }) => {
  await page.clock.install();
  await openAdmin(page, store, "/admin/orders");
  await page.waitForLoadState("networkidle");
  const [start, earlierCalls] = [connection.bytes, connection.calls.length];
  for (let passed = 0; passed < HOUR; passed += PULSE_EVERY) {
    const polled = page.waitForEvent("requestfinished");
    await page.clock.fastForward(PULSE_EVERY);
    await polled;
    // The page sets its next timer once it has read the reply.
    await page.waitForTimeout(50);
  }
  const { down, up } = connection.bytes;
  const kilobytes = [down - start.down, up - start.up].map((bytes) => (bytes / 1000).toFixed(0));
  printTable(["Requests", "Down, kB", "Up, kB"], [[connection.calls.length - earlierCalls, ...kilobytes]]);
});
