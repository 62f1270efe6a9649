import type { Page } from "@playwright/test";
import { signIn } from "../../support/accounts.ts";
import { expect, test } from "../../support/fixtures.ts";
import { routeOnce } from "../../support/route-once.ts";
import { expectSaved, readCaches, savedMark, stored } from "../../support/saved.ts";
import {
  callApi,
  cartLink,
  expectPlaced,
  fillCart,
  fillCheckout,
  heading,
  hydrated,
  placeOrder,
  visit,
} from "../../support/shopping.ts";
import {
  addButton,
  CART_API,
  type Line,
  lineNotice,
  linesOnServer,
  lineUp,
  sayToWait,
  TICKET,
} from "./waiting.ts";

const [RICE, BEANS] = ["Arroz blanco 1 kg", "Frijoles negros 2 lb"];

test.beforeEach(({ allowConsoleError }) => allowConsoleError(/503/));

/** Moves the page's clock on, and waits for the try that follows. */
async function waitLonger(page: Page, { tickets }: Line, milliseconds: number): Promise<void> {
  await expect(lineNotice(page)).toBeVisible();
  const before = tickets.length;
  await page.clock.fastForward(milliseconds);
  await expect.poll(() => tickets.length).toBeGreaterThan(before + 1);
}

async function confirmInLine(page: Page): Promise<Line> {
  await fillCart(page, { "arroz-blanco-1-kg": 1 });
  await page.clock.install();
  await visit(page, "/checkout");
  await fillCheckout(page);
  const line = await lineUp(page, "/api/orders");
  await placeOrder(page);
  await expect(lineNotice(page)).toBeVisible();
  return line;
}

test("changes to the cart wait their turn in order, with their ticket", async ({ page }) => {
  await visit(page, "/");
  const line = await lineUp(page, CART_API);
  for (const name of [BEANS, RICE]) await addButton(page, name).press("Enter");
  await expect(lineNotice(page)).toBeVisible();
  await expect.poll(() => line.tickets.slice(0, 2)).toEqual(["", TICKET]);
  await expect(page.getByText("Sin conexión")).toHaveText(["Comprar sin conexión", "Comprar sin conexión"]);
  line.open();
  await expect.poll(() => linesOnServer(page)).toEqual([`1 ${BEANS}`, `1 ${RICE}`]);
  await expect(lineNotice(page)).toBeHidden();
});

test("an order in line stays out of the outbox, and confirming again does not send another", async ({
  page,
}) => {
  const line = await confirmInLine(page);
  await waitLonger(page, line, 20_000);
  expect(await stored(page)).not.toContain("confirmedAt");
  await cartLink(page).click();
  await page.getByRole("link", { name: "Continuar con el pedido" }).click();
  await placeOrder(page);
  await waitLonger(page, line, 1000);
  line.open();
  await expectPlaced(page);
  expect(line.tickets.lastIndexOf("")).toBe(0);
  await expect(lineNotice(page)).toBeHidden();
});

test("after minutes in line, an order waits on the device as after any 503", async ({ page }) => {
  await confirmInLine(page);
  await page.clock.fastForward("04:00");
  await expect(page.getByRole("heading", { name: "Pedido sin confirmar" })).toBeVisible();
});

test("a request leaves the line when its session ends", async ({ page }) => {
  await signIn(page);
  await visit(page, "/");
  await lineUp(page, CART_API);
  await addButton(page, RICE).click();
  await expect(lineNotice(page)).toBeVisible();
  await callApi(page, "POST", "/api/logout");
  await expect(cartLink(page)).toContainText("0 artículos");
  await hydrated(page);
  await expect(cartLink(page)).toContainText("0 artículos");
  await expect(lineNotice(page)).toBeHidden();
});

test.describe("in data saver", () => {
  test.beforeEach(({ context, baseURL }) =>
    context.addCookies([{ name: "data-saver", value: "on", url: baseURL }]),
  );

  test("the cart and the checkout wait their turn", async ({ page }) => {
    await page.goto("/");
    const cart = await lineUp(page, "/cart");
    for (const name of [BEANS, RICE]) await addButton(page, name).press("Enter");
    await expect(lineNotice(page)).toBeVisible();
    const parts = await lineUp(page, "/", "GET");
    cart.open();
    await expect.poll(() => parts.tickets).toContain(TICKET);
    parts.open();
    await expect(cartLink(page)).toContainText("2 artículos");
    await expect(lineNotice(page)).toBeHidden();
    expect(await linesOnServer(page)).toEqual([`1 ${BEANS}`, `1 ${RICE}`]);

    await page.goto("/checkout");
    await fillCheckout(page);
    await page.getByRole("button", { name: "Ver el total con envío" }).click();
    await expect(page.locator("#checkout")).not.toHaveAttribute("data-busy");
    const order = await lineUp(page, "/checkout*");
    await placeOrder(page);
    await expect(lineNotice(page)).toBeVisible();
    await page.getByRole("button", { name: "Confirmar el pedido" }).press("Enter");
    order.open();
    await expectPlaced(page);
    expect(order.tickets.lastIndexOf("")).toBe(0);
  });
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the store's page for the line is shown, and not saved", async ({ page, context }) => {
    await visit(page, "/shop");
    await expectSaved(page, "/shop");
    // With a copy to open instead, a busy machine could pass for a silent connection.
    await routeOnce(context, "/list", sayToWait);
    await page.goto("/list");
    await expect(heading(page)).toHaveText("En la cola");
    expect(Object.values(await readCaches(page)).join()).not.toContain("En la cola");
  });

  test("a link waits in line, and opens no saved copy", async ({ page }) => {
    await page.clock.install();
    await visit(page, "/products/arroz-blanco-1-kg");
    await expectSaved(page, "/products/arroz-blanco-1-kg");
    await page.getByRole("link", { name: BEANS, exact: true }).click();
    await expect(heading(page)).toHaveText(BEANS);
    const line = await lineUp(page, "/api/products-for-store/arroz-blanco-1-kg", "GET");
    await page.goBack();
    await waitLonger(page, line, 5000);
    await expect(savedMark(page)).toBeHidden();
    line.open();
    await expect(heading(page)).toHaveText(RICE);
  });
});
