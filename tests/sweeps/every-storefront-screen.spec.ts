import type { Page } from "@playwright/test";
import { matchRoutes } from "react-router";
import type { OwnReminder } from "#contract/basket-reminders.ts";
import { PAGE_SLUGS } from "#domain/store/pages.ts";
import { apiLinkOf } from "#server/testing/fixtures.ts";
import routes from "#web/routes.ts";
import { expectAccessible } from "../support/accessibility.ts";
import { createAccount, signIn } from "../support/accounts.ts";
import { expect, test } from "../support/fixtures.ts";
import { expectKeyboardReachesAll } from "../support/keyboard.ts";
import { deliverOrder } from "../support/merchant.ts";
import type { RunningStore } from "../support/running-store.ts";
import { callApi, fillCart, orderCart, visit } from "../support/shopping.ts";
import { leaves } from "./support/routes.ts";

/**
 * Reached only by posting a form, with the state of a checkout, or by a courier's link.
 * Their own tests check them with axe.
 */
const NOT_VISITED = ["logout", "preferences", "order-info", "admin-join"];

/** Each screen's address, after whatever it needs has been set up. */
async function* screens(page: Page, store: RunningStore): AsyncGenerator<string> {
  yield* [
    "/",
    "/index-two",
    "/shop",
    "/categories",
    "/code/BIENVENIDA",
    "/code/NINGUNO",
    "/offline",
    "/products/arroz-blanco-1-kg",
    "/products/picadillo-de-res-1-lb",
    "/products/jabon-de-tocador-rosa-100-g",
    "/products/cerveza-clara-caja-de-24-latas",
    "/shop?order=latest",
    "/no/such/page",
  ];
  yield* ["/login", "/account", "/register", "/forgot-password", "/order-success"];
  yield* PAGE_SLUGS.map((slug) => `/${slug}`);

  const { email } = await createAccount(page);
  await callApi(page, "POST", "/api/forgot-password", { email });
  await callApi(page, "POST", "/api/newsletter/subscriptions", { email });
  for (const { links } of await store.mailbox(email, 3)) yield new URL(links[0] ?? "").pathname;

  await signIn(page);
  await fillCart(page, { "cafe-molido-250-g": 2, "carne-de-puerco": 1.5 });
  await callApi(page, "POST", "/api/wishlist", { product_id: 1 });
  await callApi(page, "PUT", "/api/destination", { place: "Holguín|Gibara" });
  yield* ["/deliver-to", "/profile", "/beneficiaries?edit=new", "/wishlist", "/cart", "/checkout", "/list"];
  const { url } = (await callApi(page, "POST", "/api/shared-carts", {})) as { url: string };
  yield* ["/cart/share", new URL(url).pathname];

  const placed = await orderCart(page);
  await deliverOrder(store, placed.payform.transaction.id);
  const own = `/order/my-${placed.payform.transaction.id}`;
  yield* ["/orders", own, `${own}/ratings`, `${own}/claims`, `${own}/again`];

  await callApi(page, "PUT", `${apiLinkOf(own)}/reminder`, { weeks: 4 });
  const { data } = (await callApi(page, "GET", "/api/reminders")) as { data: OwnReminder[] };
  yield* ["/reminders", `${data[0]?.basket_url}?again=${data[0]?.reference}`];
}

for (const [locale, width] of [
  ["es-CU", 360],
  ["en-US", 1280],
] as const) {
  test.describe(`in ${locale} at ${width} px`, () => {
    test.use({ locale, viewport: { width, height: 800 } });

    test("every screen has a title, passes axe, and is within reach of the keyboard", async ({
      page,
      store,
      allowConsoleError,
    }) => {
      test.slow();
      allowConsoleError(/404/);
      const table = leaves(
        routes.filter(({ id }) => !["admin", "admin-shell", "shell"].includes(id ?? "")),
      ).map(({ id, path = "" }) => ({
        id,
        path,
      }));
      const seen = new Set(NOT_VISITED);
      for await (const path of screens(page, store)) {
        await visit(page, path);
        await expect(page).toHaveURL(path);
        await expect(page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2));
        await expect(page).toHaveTitle(path === "/no/such/page" ? /^Unexpected/ : /^(?!Unexpected).*Jabita$/);
        await expectAccessible(page);
        await expectKeyboardReachesAll(page);
        seen.add(matchRoutes(table, path)?.[0]?.route.id ?? path);
      }
      expect([...seen].sort()).toEqual(table.map(({ id }) => id).sort());
    });
  });
}
