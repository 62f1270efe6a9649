import type { Page } from "@playwright/test";

/** The phone on which every budget and benchmark is measured. */
export const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  isMobile: true,
  locale: "es-CU",
};

export const MAIN_PAGES = { home: "/", shop: "/shop", product: "/products/arroz-blanco-1-kg" };

/** Times are in milliseconds. Sizes are the bytes of compressed bodies, without headers. */
export interface PageLoad {
  firstPaint: number;
  largestPaint: number;
  layoutShift: number;
  htmlAndCss: number;
  script: number;
  everything: number;
}

/** Runs in the page. */
function readFigures(): PageLoad {
  const buffered = (type: string): PerformanceEntry[] => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type, buffered: true });
    return observer.takeRecords();
  };
  const files = [...buffered("navigation"), ...buffered("resource")] as PerformanceResourceTiming[];
  const bytes = (wanted: (file: PerformanceResourceTiming) => boolean): number =>
    files.filter(wanted).reduce((sum, file) => sum + file.encodedBodySize, 0);
  const shifts = buffered("layout-shift") as (PerformanceEntry & { value: number })[];
  return {
    firstPaint: performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? NaN,
    largestPaint: buffered("largest-contentful-paint").at(-1)?.startTime ?? NaN,
    layoutShift: shifts.reduce((sum, { value }) => sum + value, 0),
    htmlAndCss: bytes(({ entryType, name }) => entryType === "navigation" || name.endsWith(".css")),
    script: bytes(({ name }) => name.endsWith(".js")),
    everything: bytes(() => true),
  };
}

/** Opens a page, and reads its figures once scripts have taken it over and the connection is quiet. */
export async function measureLoad(page: Page, url: string): Promise<PageLoad> {
  await page.goto(url, { waitUntil: "networkidle", timeout: 120_000 });
  await page.locator("[data-hydrated=true]").waitFor({ timeout: 120_000 });
  return page.evaluate(readFigures);
}
