import type { Locator, Page, Route } from "@playwright/test";
import type { Cart } from "#contract/cart.ts";
import { LINE_HEADER } from "#domain/store/waiting-line.ts";

/** What the tests of early taps and of the line share. */

export const SCRIPTS = "/assets/*.js";
export const CART_API = "/api/cart-items";
export const TICKET = "place-7";

/** Such requests get no further until the function that it gives is called. */
export async function hold(page: Page, url: string): Promise<() => void> {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(url, (route) => released.then(() => route.fallback()));
  return release;
}

export function sayToWait(route: Route): Promise<void> {
  const headers = { "Retry-After": "1", [LINE_HEADER]: TICKET };
  return route.request().url().includes("/api/")
    ? route.fulfill({ status: 503, headers, json: { message: "Estás en la cola…" } })
    : route.fulfill({ status: 503, headers, contentType: "text/html", body: "<h1>En la cola</h1>" });
}

export interface Line {
  /** The ticket that each request brought, or "". */
  tickets: string[];
  open(): void;
}

/** Has such requests wait in line until it is opened. */
export async function lineUp(page: Page, url: string, method = "POST"): Promise<Line> {
  const tickets: string[] = [];
  let isOpen = false;
  await page.route(url, (route) => {
    if (route.request().method() !== method) return route.fallback();
    tickets.push(route.request().headers()[LINE_HEADER.toLowerCase()] ?? "");
    return isOpen ? route.fallback() : sayToWait(route);
  });
  return {
    tickets,
    open() {
      isOpen = true;
    },
  };
}

export function lineNotice(page: Page): Locator {
  return page.getByRole("status").getByText(/^(Estás en la cola|You are in line)/);
}

export function addButton(page: Page, name: string): Locator {
  return page.getByRole("button", { name: `Añadir ${name} al carrito` }).first();
}

/** The server's cart, oldest line first. */
export async function linesOnServer(page: Page): Promise<string[]> {
  const { data }: Cart = await (await page.request.get(CART_API)).json();
  return data.map(({ product, quantity }) => `${quantity} ${product.name}`);
}
