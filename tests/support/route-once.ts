import type { BrowserContext, Page, Route } from "@playwright/test";

/**
 * Intercepts only the next such request. Playwright's `times: 1` turns interception off afterwards, and a request
 * that the page makes at that moment can hang for good.
 */
export async function routeOnce(
  target: Page | BrowserContext,
  url: string,
  handle: (route: Route) => unknown,
): Promise<void> {
  let isSpent = false;
  await target.route(url, (route) => {
    if (isSpent) return route.fallback();
    isSpent = true;
    return handle(route);
  });
}
