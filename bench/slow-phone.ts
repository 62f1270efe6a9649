import type { Browser } from "@playwright/test";

const LINE = { offline: false, latency: 400, downloadThroughput: 400_000 / 8, uploadThroughput: 400_000 / 8 };
const CPU_SLOWDOWN = 4;

export interface PageLoad {
  "first paint (ms)": number;
  "largest paint (ms)": number;
  "layout shift": number;
  "HTML and CSS (kB)": number;
  "script (kB)": number;
  "everything (kB)": number;
}

/** Runs in the page. Sizes are compressed bodies, without headers. */
async function readFigures(): Promise<PageLoad> {
  const buffered = (type: string): PerformanceEntry[] => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type, buffered: true });
    return observer.takeRecords();
  };
  const files = [...buffered("navigation"), ...buffered("resource")] as PerformanceResourceTiming[];
  const kilobytes = (wanted: (file: PerformanceResourceTiming) => boolean): number =>
    Math.round(files.filter(wanted).reduce((sum, file) => sum + file.encodedBodySize, 0) / 100) / 10;
  const shifts = buffered("layout-shift") as (PerformanceEntry & { value: number })[];
  return {
    "first paint (ms)": Math.round(
      performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? NaN,
    ),
    "largest paint (ms)": Math.round(buffered("largest-contentful-paint").at(-1)?.startTime ?? NaN),
    "layout shift": Number(shifts.reduce((sum, { value }) => sum + value, 0).toFixed(3)),
    "HTML and CSS (kB)": kilobytes(
      ({ entryType, name }) => entryType === "navigation" || name.endsWith(".css"),
    ),
    "script (kB)": kilobytes(({ name }) => name.endsWith(".js")),
    "everything (kB)": kilobytes(() => true),
  };
}

/** Opens a page with a cold cache on a slow phone and a slow line, and waits until the line is quiet. */
export async function loadOnSlowPhone(browser: Browser, url: string): Promise<PageLoad> {
  const page = await browser.newPage({
    viewport: { width: 360, height: 740 },
    deviceScaleFactor: 2,
    isMobile: true,
    locale: "es-CU",
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", LINE);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.goto(url, { waitUntil: "networkidle", timeout: 120_000 });
  return page.evaluate(readFigures).finally(() => page.close());
}
