import { expect, type Locator, type Page, type Request } from "@playwright/test";
import type { DataRouter } from "react-router";
import { hydrated } from "./shopping.ts";

/** Between the two taps, in milliseconds. */
export const GAPS: number[] = [100, 400];

/** Posted, but they only ask. */
const ONLY_ASKS = [
  "POST /api/cart-discount",
  "POST /api/admin/orders/quote",
  "POST /api/admin/selling/readings",
  "POST /api/admin/orders/{id}/amendments/preview",
];

/**
 * Runs in each page. A busy machine may be late with the second tap, so the page's clock stops `gap` after the first.
 * Cookies carry that, and the count of controls that were pressed, from one page to the next.
 */
function watchTaps(): void {
  const read = (name: string): number =>
    Number(new RegExp(`\\b${name}=(\\d+)`).exec(document.cookie)?.[1] ?? 0);
  const write = (name: string, value: number): unknown =>
    Reflect.set(document, "cookie", `${name}=${value};path=/`);
  const { now } = Date;
  Date.now = () => Math.min(now(), read("tap-until") || Number.POSITIVE_INFINITY);
  addEventListener(
    "click",
    ({ target, detail }) => {
      if (!detail || !read("tap-gap")) return;
      if (!read("tap-until")) write("tap-until", now() + read("tap-gap"));
      if ((target as Element).closest("a, button, label, input, select, summary"))
        write("tap-count", read("tap-count") + 1);
    },
    true,
  );
}

/**
 * Runs in the page. On a busy machine React may never draw the busy state, so a page that does not look busy may be
 * about to change. The browser is idle only once React has drawn all that it has, and has run its effects.
 */
async function isAtRest(): Promise<boolean> {
  const router = Reflect.get(window, "__reactRouterDataRouter") as DataRouter | undefined;
  while (router && router.state.navigation.state !== "idle") await new Promise(requestAnimationFrame);
  await new Promise((idle) => requestIdleCallback(idle));
  return true;
}

function isCallTo(route: string, call: string): boolean {
  return new RegExp(`^${route.replace(/\{\w+\}/g, "[^/]+")}$`).test(call);
}

/** Taps each control twice, and checks that this did what one tap does. */
export class DoubleTapper {
  readonly #page: Page;
  readonly #gap: number;
  readonly #writes: string[] = [];
  readonly #unanswered = new Set<Request>();

  private constructor(page: Page, gap: number) {
    this.#page = page;
    this.#gap = gap;
    page.on("request", (request) => {
      const call = `${request.method()} ${new URL(request.url()).pathname}`;
      if (request.method() === "GET" || ONLY_ASKS.some((route) => isCallTo(route, call))) return;
      this.#writes.push(call);
      this.#unanswered.add(request);
    });
    page.on("response", (response) => this.#unanswered.delete(response.request()));
    page.on("requestfailed", (request) => this.#unanswered.delete(request));
  }

  static async on(page: Page, gap: number): Promise<DoubleTapper> {
    await page.addInitScript(watchTaps);
    return new DoubleTapper(page, gap);
  }

  /** `writes` is how many requests that change something one tap makes. */
  async tap(control: Locator, writes = 1): Promise<void> {
    const page = this.#page;
    const context = page.context();
    await expect(control).toBeEnabled();
    await control.hover();
    const { x = 0, y = 0, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
    const before = this.#writes.length;
    await context.addCookies([
      { name: "tap-gap", value: String(this.#gap), url: new URL(page.url()).origin },
    ]);
    const first = page.mouse.click(x + width / 2, y + height / 2);
    await Promise.all([first, page.waitForTimeout(this.#gap)]);
    await page.mouse.click(x + width / 2, y + height / 2);

    await expect
      .poll(() => this.#writes.length >= before + writes && this.#unanswered.size === 0, {
        message: `${control} is answered`,
        intervals: [20],
      })
      .toBe(true);
    await this.#settled();
    const pressed = (await context.cookies()).find(({ name }) => name === "tap-count")?.value;
    for (const name of ["tap-gap", "tap-until", "tap-count"]) await context.clearCookies({ name });
    expect(pressed, `controls pressed by a double tap on ${control}`).toBe("1");
    expect(this.#writes.slice(before), `writes of a double tap on ${control}`).toHaveLength(writes);
  }

  async #settled(): Promise<void> {
    const page = this.#page;
    await page.locator("main[aria-busy=false]").waitFor();
    if (await page.locator("[data-saver]").count()) return;
    await hydrated(page);
    await page.waitForFunction(isAtRest);
  }

  /** The API's writes that no tap has made, as `POST /api/orders`. */
  async untapped(): Promise<string[]> {
    const { paths } = (await (await this.#page.request.get("/api/openapi.json")).json()) as {
      paths: Record<string, object>;
    };
    return Object.entries(paths)
      .flatMap(([path, methods]) => Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`))
      .filter((route) => !route.startsWith("GET ") && !this.#writes.some((call) => isCallTo(route, call)));
  }
}
