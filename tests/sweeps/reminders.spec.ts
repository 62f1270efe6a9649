import type { Page } from "@playwright/test";
import { HOUR } from "#domain/time/durations.ts";
import { havanaInstant } from "#domain/time/havana-time.ts";
import { apiLinkOf } from "#server/testing/fixtures.ts";
import { expectAccessible } from "../support/accessibility.ts";
import { signIn } from "../support/accounts.ts";
import { DoubleTapper } from "../support/double-taps.ts";
import { expect, testOnOwnStore as test } from "../support/fixtures.ts";
import { editProduct, publishProduct } from "../support/products.ts";
import { routeOnce } from "../support/route-once.ts";
import type { RunningStore } from "../support/running-store.ts";
import {
  callApi,
  fillCart,
  heading,
  orderCart,
  RICE,
  TYPED_CHECKOUT,
  total,
  visit,
} from "../support/shopping.ts";

/** From a reminder's mail to an order, on a store whose clock is moved to the mail's day. */

const WORDS = {
  "es-CU": {
    ask: "Recordármelo",
    place: "Confirmar el pedido",
    ordered: "Ya pediste esta compra",
    again: "Pedirla otra vez",
    leaveOut: "Dejarlo fuera",
    stop: "No recordármelo más",
  },
  "en-US": {
    ask: "Remind me",
    place: "Place order",
    ordered: "You have already ordered this basket",
    again: "Order it once more",
    leaveOut: "Leave it out",
    stop: "Stop reminding me",
  },
};

const button = (page: Page, name: string) => page.getByRole("main").getByRole("button", { name });

/** The paths of the mail's two links. */
async function nextMail(page: Page, store: RunningStore, orderUrl: string, email: string): Promise<string[]> {
  const { reminder } = await (await page.request.get(apiLinkOf(orderUrl))).json();
  await page.goto("about:blank");
  await store.kill();
  await store.start({
    hoursLater: (havanaInstant(reminder.next_on, "10:00:00").getTime() - Date.now()) / HOUR,
  });
  const find = async () => (await store.mailbox(email)).find(({ headers }) => headers["list-unsubscribe"]);
  await expect.poll(find).toBeDefined();
  return ((await find())?.links ?? []).map((link) => new URL(link).pathname);
}

for (const [locale, scripts] of [
  ["es-CU", true],
  ["en-US", false],
] as const) {
  test.describe(`in ${locale}, with scripts ${scripts ? "on" : "off"}`, () => {
    test.use({ locale, javaScriptEnabled: scripts });
    const t = WORDS[locale];

    test("a signed-in buyer goes from the mail to an order in two taps", async ({
      page,
      ownStore: store,
    }) => {
      const oil = await publishProduct(store, "Aceite de maní 1 L", {});
      const account = await signIn(page);
      await fillCart(page, { [RICE]: 2, [oil.slug]: 1 });
      const { order_url, payform } = await orderCart(page, { email: account.email });
      await visit(page, `/order/my-${payform.transaction.id}`, { scripts });
      await page.locator("[name=weeks]").selectOption("1");
      await button(page, t.ask).click();
      await expect(button(page, t.stop)).toBeVisible();
      await expectAccessible(page, { scripts });
      await editProduct(store, oil.id, { is_published: false });
      const [basket = "", stop = ""] = await nextMail(page, store, order_url, account.email);
      const orderCount = async () => (await (await page.request.get("/api/orders/my")).json()).data.total;

      await page.context().clearCookies();
      await visit(page, basket, { scripts });
      for (const [name, value] of Object.entries(account))
        await page.locator(`#login [name=${name}]`).fill(value);
      await page.locator("#login [type=submit]").click();
      await expect(button(page, t.place)).toBeVisible();
      await expectAccessible(page, { scripts });
      expect(await orderCount()).toBe(1);

      // The first tap is the mail's link, and the second the button.
      await visit(page, basket, { scripts });
      await expect(page.getByRole("radio", { checked: true })).toHaveAccessibleName(/Aceite|oil/i);
      const shown = await total(page).innerText();
      await button(page, t.place).click();
      await expect(page.getByTestId("reference")).toBeVisible();
      await expect(total(page)).toHaveText(shown);

      await page.goBack();
      await expect(heading(page)).toHaveText(t.ordered);
      await expectAccessible(page, { scripts });
      expect(await orderCount()).toBe(2);

      await page.getByRole("link", { name: t.again }).click();
      await page.getByText(t.leaveOut).click();
      if (!scripts) await button(page, t.place).click();
      await expect(total(page)).not.toHaveText(shown);
      expect(await orderCount()).toBe(2);

      await visit(page, stop, { scripts });
      await expectAccessible(page, { scripts });
      await button(page, t.stop).click();
      await expect(button(page, t.stop)).toBeHidden();
      expect(await callApi(page, "GET", "/api/reminders")).toEqual({ data: [] });
    });
  });
}

test("a guest on another phone types one number, and a lost reply orders once", async ({
  page,
  ownStore: store,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED|status of 422/);
  const { email = "", beneficiary_ci = "", beneficiary_name = "" } = TYPED_CHECKOUT;
  await fillCart(page, { [RICE]: 2 });
  const { order_url } = await orderCart(page);
  await callApi(page, "PUT", `${apiLinkOf(order_url)}/reminder`, { weeks: 1 });
  const [basket = ""] = await nextMail(page, store, order_url, email);
  await page.context().clearCookies();
  const tapper = await DoubleTapper.on(page, 100);

  await visit(page, basket);
  expect(await page.content()).not.toContain(beneficiary_name);
  const identifier = page.getByLabel("Carné de identidad de quien lo recibió");
  await identifier.fill("85010112345");
  await identifier.press("Enter");
  await expect(identifier).toHaveAccessibleDescription(/no es el carné/);
  await expectAccessible(page);
  await identifier.fill(beneficiary_ci);
  await tapper.tap(button(page, "Continuar"));
  await expect(page.getByRole("main")).toContainText(beneficiary_name);

  let first = "";
  await routeOnce(page, "**/api/baskets/*/orders", async (route) => {
    first = (await (await route.fetch()).json()).payform.transaction.reference;
    await route.abort();
  });
  await button(page, "Confirmar el pedido").press("Enter");
  await expect(page.getByRole("alert")).toContainText("no se hará dos veces");
  await button(page, "Confirmar el pedido").press("Enter");
  await expect(page.getByTestId("reference")).toHaveText(first);
});
