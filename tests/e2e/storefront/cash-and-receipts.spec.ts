import sharp from "sharp";
import { DATA_SAVER_COOKIE } from "#domain/store/cookies.ts";
import { follow, press } from "../../support/controls.ts";
import { IS_QUICK_RUN, SCRIPT_MODES } from "../../support/depth.ts";
import { expect, test } from "../../support/fixtures.ts";
import { openAdmin } from "../../support/merchant.ts";
import {
  checkoutField,
  fillCart,
  fillCheckout,
  orderCart,
  placeOrder,
  RICE,
  visit,
} from "../../support/shopping.ts";

// Each scenario has a refusal.
test.beforeEach(({ allowConsoleError }) => allowConsoleError(/422/));

for (const scripts of SCRIPT_MODES) {
  test.describe(scripts ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled: scripts });

    test("a cash buyer says what they pay with, for this order only", async ({ page }) => {
      const cash = page.getByLabel("¿Con cuánto pagas?");
      await fillCart(page, { [RICE]: 1 });
      await visit(page, "/checkout", { scripts });
      await fillCheckout(page);
      await cash.fill("4");
      if (!scripts) await press(page, "Ver el total con envío");
      await placeOrder(page);
      await expect(cash).toHaveAccessibleDescription(/^No alcanza: el total es \$4\.89/);

      await cash.fill("3,000");
      await checkoutField(page, "pays_with_currency").selectOption("CUP");
      if (scripts) await visit(page, "/checkout");
      await expect(cash).toHaveValue("3,000");
      await placeOrder(page);
      if (scripts) await follow(page, "Ver mi pedido");
      await expect(page.getByRole("main")).toContainText(/Pagas con\s*3,000\.00\sCUP/);

      await fillCart(page, { [RICE]: 1 });
      await visit(page, "/checkout", { scripts });
      await page.getByRole("radio", { name: /Efectivo/ }).check();
      await expect(cash).toHaveValue("");
    });
  });
}

for (const mode of IS_QUICK_RUN ? ["scripts"] : ["scripts", "no scripts", "data saver"]) {
  test.describe(`with ${mode}`, () => {
    test.use({ javaScriptEnabled: mode !== "no scripts" });

    test("a picture of the receipt reports a transfer, and the merchant sees it", async ({
      page,
      browser,
      store,
    }) => {
      if (mode === "data saver")
        await page.context().addCookies([{ name: DATA_SAVER_COOKIE, value: "on", url: store.url }]);
      // Stored without compression, it is far past the limit of other forms.
      const buffer = await sharp({ create: { width: 2000, height: 200, channels: 3, background: "teal" } })
        .png({ compressionLevel: 0 })
        .toBuffer();
      const field = page.getByLabel("Foto del comprobante");
      const loaded: string[] = [];
      page.on("request", (request) => loaded.push(request.url()));
      await fillCart(page, { [RICE]: 1 });
      const { order_url, payform } = await orderCart(page, { payment: 2 });
      await visit(page, order_url, { scripts: mode === "scripts" });
      expect(loaded.filter((url) => url.includes("shrink"))).toEqual([]);

      await field.setInputFiles({
        name: "recibo.pdf",
        mimeType: "application/pdf",
        buffer: Buffer.from("%PDF-1.7"),
      });
      await press(page, "Avisar a la tienda");
      await expect(field).toHaveAccessibleDescription(/^Eso es un PDF/);
      const instructions = await page
        .locator("#transfer")
        .locator("xpath=preceding-sibling::p[1]")
        .innerText();
      await field.setInputFiles({ name: "recibo.png", mimeType: "image/png", buffer });
      await press(page, "Avisar a la tienda");
      await expect(field).toHaveAccessibleDescription("La tienda ya tiene tu foto.");
      await expect(field).toHaveValue("");
      await expect(page.getByRole("main")).toContainText("está comprobando tu transferencia");
      await expect(page.getByRole("main")).not.toContainText(instructions);

      const office = await browser.newPage({ baseURL: store.url, locale: "es", javaScriptEnabled: true });
      await openAdmin(office, store, `/admin/orders/${payform.transaction.id}`);
      const picture = office.getByRole("img", { name: "Ver en grande la foto 1" });
      // A browser shrinks it further than the store does.
      await expect(picture).toHaveJSProperty("naturalWidth", mode === "no scripts" ? 1600 : 1280);
      await office.close();
    });
  });
}
