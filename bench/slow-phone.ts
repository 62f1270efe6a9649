import type { Browser, Page } from "@playwright/test";
import { measureLoad, type PageLoad, PHONE } from "../tests/support/page-load.ts";

export const CONNECTION = {
  offline: false,
  latency: 400,
  downloadThroughput: 400_000 / 8,
  uploadThroughput: 400_000 / 8,
};
const CPU_SLOWDOWN = 4;

export async function slowDownCpu(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
}

/** Opens a page with a cold cache on a slow phone and a slow connection. */
export async function loadOnSlowPhone(browser: Browser, url: string): Promise<PageLoad> {
  const page = await browser.newPage(PHONE);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", CONNECTION);
  await slowDownCpu(page);
  return measureLoad(page, url).finally(() => page.close());
}

/** As over plain HTTP, where browsers do not ask for Brotli. Only its sizes mean anything. */
export async function loadWithGzip(browser: Browser, url: string): Promise<PageLoad> {
  const page = await browser.newPage(PHONE);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.setExtraHTTPHeaders", { headers: { "Accept-Encoding": "gzip" } });
  return measureLoad(page, url).finally(() => page.close());
}
