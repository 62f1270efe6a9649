import { expectAccessible } from "../../support/accessibility.ts";
import { signIn } from "../../support/accounts.ts";
import { expect, test } from "../../support/fixtures.ts";
import { tabTo } from "../../support/keyboard.ts";
import {
  cartLink,
  checkoutField,
  expectPlaced,
  fillCart,
  hydrated,
  orderCart,
  TYPED_CHECKOUT,
  total,
  visit,
} from "../../support/shopping.ts";

test.describe("in English", () => {
  test.use({ locale: "en-US" });

  test("the dialogs, and the screens of a refused logout or preference, pass axe", async ({
    page,
    allowConsoleError,
  }) => {
    allowConsoleError(/419/);
    await signIn(page);
    await fillCart(page, { "cafe-molido-250-g": 1 });
    await orderCart(page);
    await fillCart(page, { "cafe-molido-250-g": 1 });
    const openers = {
      "/orders": page.getByRole("link", { name: /details/i }),
      "/checkout": page.getByRole("button", { name: "Add beneficiary" }),
    };
    for (const [path, opener] of Object.entries(openers)) {
      await visit(page, path);
      await opener.click();
      await expect(page.getByRole("dialog")).toContainText(/Progress|Cuban ID number/);
      await expectAccessible(page);
    }

    const refusals = {
      "/logout": "An error occurred during logout",
      "/preferences": "Failed to change currency",
    };
    for (const [path, name] of Object.entries(refusals)) {
      expect((await page.request.get(path, { maxRedirects: 0 })).headers().location).toBe("/");
      await page.context().clearCookies({ name: "XSRF-TOKEN" });
      await page
        .locator(`form[action="${path}"]`)
        .first()
        .evaluate((form: HTMLFormElement) => form.submit());
      await expect(page.getByRole("heading", { name })).toBeVisible();
      await hydrated(page);
      await expectAccessible(page);
    }
  });
});

test("a whole purchase takes only the keyboard", async ({ page }) => {
  const press = async (control: Parameters<typeof tabTo>[1]) => {
    await tabTo(page, control);
    await page.keyboard.press("Enter");
  };
  await visit(page, "/shop?search=miel");
  await press(page.getByRole("button", { name: "Añadir Miel de abejas" }));
  // The button keeps the focus as it becomes the plus.
  await page.keyboard.press("Enter");
  await press(cartLink(page));
  await press(page.getByRole("link", { name: "Continuar con el pedido" }));

  const { address, ...people } = TYPED_CHECKOUT;
  for (const [name, value] of Object.entries({ ...people, province: "Mat", municipality: "Col", address })) {
    await tabTo(page, checkoutField(page, name));
    await page.keyboard.type(value ?? "");
  }
  await tabTo(page, page.getByRole("radio", { name: /Efectivo/ }));
  await page.keyboard.press("Space");
  await expect(total(page)).toHaveText("$14.40 USD");
  await press(page.getByRole("button", { name: "Confirmar el pedido" }));
  await expectPlaced(page);
});
