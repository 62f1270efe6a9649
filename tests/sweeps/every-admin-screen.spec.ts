import { addDays, havanaDay } from "#domain/time/havana-time.ts";
import { adminRoutes } from "#web/admin/routes.ts";
import { expectAccessible } from "../support/accessibility.ts";
import { claimRice } from "../support/claims.ts";
import { expect, test } from "../support/fixtures.ts";
import { expectKeyboardReachesAll } from "../support/keyboard.ts";
import { asMerchant, openAdmin } from "../support/merchant.ts";
import { leaves } from "./support/routes.ts";

/** Of the demo store. */
const PARAMETERS: Record<string, string> = {
  id: "2",
  code: "23",
  day: addDays(havanaDay(new Date()), 1),
  kind: "tropipay",
  slug: "faq",
  language: "en",
};
/** Reached only by uploading a file. Its own test checks it with axe. */
const NOT_VISITED = ["import/:id"];

// The other tests of the back office are in Spanish.
test.use({ locale: "en-US" });

test("every screen has a title, passes axe at 360 px, and is within reach of the keyboard", async ({
  page,
  store,
}) => {
  test.slow();
  const customers = (await asMerchant(store, "GET", "/customers")) as { data: { data: [{ phone: string }] } };
  const parameters: typeof PARAMETERS = { ...PARAMETERS, phone: customers.data.data[0].phone };
  const claim = `claims/${await claimRice(page, store)}?answer=refund`;
  for (const { path = "" } of leaves([adminRoutes])) {
    if (NOT_VISITED.includes(path)) continue;
    const address = `/admin/${path.replace("claims/:id", claim).replace(/:(\w+)/g, (_, name) => parameters[name] ?? name)}`;
    await openAdmin(page, store, address);
    await expect(page, address).toHaveTitle(/^(?!.*We could not find).+ · Jabita$/);
    await expect(page.getByRole("heading", { level: 1 }), address).toBeVisible();
    await expectAccessible(page);
    await expectKeyboardReachesAll(page);
    expect(await page.evaluate(() => localStorage["office-drafts"]), "nothing was typed").toBeUndefined();
  }
});
