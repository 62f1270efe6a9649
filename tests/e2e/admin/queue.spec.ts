import type { Page } from "@playwright/test";
import type { Queue } from "#contract/admin/queue.ts";
import { follow, press } from "../../support/controls.ts";
import { expect, test } from "../../support/fixtures.ts";
import { asMerchant, openAdmin } from "../../support/merchant.ts";
import { fillCart, orderCart, RICE } from "../../support/shopping.ts";

/** Coming back to the page polls at once, unless an earlier poll, whose answer may be stale, is still under way. */
async function comeBack(page: Page): Promise<void> {
  await expect(() =>
    Promise.all([
      page.waitForRequest("**/api/admin/pulse", { timeout: 1000 }),
      page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
    ]),
  ).toPass();
}

test("the queue fits five orders, follows the store by itself, and disturbs neither ticks nor a screen with no connection", {
  tag: "@long",
}, async ({ page, store, allowConsoleError }) => {
  async function place(): Promise<{ id: number; reference: string }> {
    await fillCart(page, { [RICE]: 1 });
    return (await orderCart(page)).payform.transaction;
  }
  const rowOf = ({ reference }: { reference: string }) =>
    page.getByRole("listitem").filter({ hasText: reference });
  // Other tests leave new orders in this store, which would come first.
  const left = (await asMerchant(store, "GET", "/queue?tab=new&per_page=100")) as { data: Queue };
  const orders = left.data.orders.data.map(({ id, version }) => ({ id, version }));
  if (orders.length > 0) await asMerchant(store, "POST", "/queue/actions", { action: "cancel", orders });
  const first = await place();
  await openAdmin(page, store, "/admin/orders?tab=deliver");
  for (let count = 0; count < 4; count++) await place();
  await page.getByRole("link", { name: /^Nuevos/ }).click();
  await expect(rowOf(first)).toContainText(/Caridad.*(Mañana|\d\/\d+) · Playa · Web.*Sin pagar/);
  const fifth = await page.getByRole("listitem").nth(4).boundingBox();
  const menu = await page.getByRole("navigation", { name: "Secciones" }).boundingBox();
  expect(Number(fifth?.y) + Number(fifth?.height)).toBeLessThanOrEqual(Number(menu?.y));

  await rowOf(first).getByRole("checkbox").check();
  const late = await place();
  await comeBack(page);
  await expect(page).toHaveTitle("(6) Pedidos · Jabita");
  await expect(rowOf(first).getByRole("checkbox")).toBeChecked();
  await expect(rowOf(late)).toHaveCount(0);

  allowConsoleError(/ERR_FAILED/);
  await page.route("**/api/admin/queue?*", (route) => route.abort());
  const failed = page.waitForEvent("requestfailed");
  await press(page, "Desmarcar");
  await failed;
  await expect(rowOf(first)).toBeVisible();
  await page.unrouteAll();
  await comeBack(page);
  await expect(rowOf(late)).toBeVisible();
  // As a row leaves, whatever takes its place takes no tap.
  const watch = await page
    .getByRole("main")
    .getByRole("list")
    .evaluateHandle((list) => ({
      taps: new Promise((resolve) =>
        new MutationObserver(() => resolve(getComputedStyle(list).pointerEvents)).observe(list, {
          childList: true,
        }),
      ),
    }));
  await press(rowOf(late), "Confirmar");
  expect(await watch.evaluate(({ taps }) => taps)).toBe("none");

  await page.getByRole("link", { name: /^Por empacar/ }).click();
  await follow(rowOf(late), "Empacar");
  await press(page, "Ya está empacado");
  await press(page, "Marcar en camino");
  await expect(page.getByText("En camino", { exact: true })).toBeVisible();
  await follow(page, "Pedidos por empacar");
  await page.getByRole("link", { name: /^Por entregar/ }).click();
  await follow(rowOf(late), "Entregar");
  await press(page, "Entregar sin cobrar");
  await expect(rowOf(late)).toHaveCount(0);
  await page.getByRole("link", { name: /^Sin cobrar/ }).click();
  await expect(rowOf(late).getByRole("link", { name: "Cobrar" })).toHaveAttribute(
    "href",
    `/admin/orders/${late.id}?task=payment`,
  );

  const manifest = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect([manifest.errors, JSON.parse(manifest.data ?? "").id]).toEqual([[], "/admin"]);
});
