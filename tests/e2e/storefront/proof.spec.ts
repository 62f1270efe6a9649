import sharp from "sharp";
import { DATA_SAVER_COOKIE } from "#domain/store/cookies.ts";
import { MAX_KEPT_PHOTO_BYTES } from "#domain/store/limits.ts";
import { expectAccessible } from "../../support/accessibility.ts";
import { IS_QUICK_RUN } from "../../support/depth.ts";
import { expect, test } from "../../support/fixtures.ts";
import { asMerchant, openAdmin } from "../../support/merchant.ts";
import { fillCart, orderCart, RICE, visit } from "../../support/shopping.ts";

const noise = { type: "gaussian", mean: 128, sigma: 40 } as const;
const buffer = await sharp({ create: { width: 1200, height: 900, channels: 3, background: "gray", noise } })
  .jpeg()
  .toBuffer();

for (const savesData of IS_QUICK_RUN ? [false] : [false, true]) {
  test(`staff deliver with a name and a photo, and the payer sees both${savesData ? " in data saver" : ""}`, async ({
    page,
    browser,
    store,
  }) => {
    await fillCart(page, { [RICE]: 1 });
    const { order_url, payform } = await orderCart(page);
    const { id } = payform.transaction;
    for (const state of ["confirmed", "preparing"])
      await asMerchant(store, "POST", `/orders/${id}/state`, { state });

    const office = await browser.newPage({ baseURL: store.url, locale: "es" });
    await openAdmin(office, store, `/admin/orders/${id}`);
    await office.getByRole("link", { name: "Marcar entregado" }).press("Enter");
    await office.getByLabel("Quién lo recibió").fill("Caridad");
    await office
      .getByLabel("Foto de la entrega")
      .setInputFiles({ name: "puerta.jpg", mimeType: "image/jpeg", buffer });
    const upload = office.waitForRequest(/\/photo$/);
    await office.getByRole("button", { name: "Marcar entregado" }).press("Enter");
    expect(buffer.length).toBeGreaterThan(5 * MAX_KEPT_PHOTO_BYTES);
    expect(Number(await (await upload).headerValue("Content-Length"))).toBeLessThanOrEqual(
      MAX_KEPT_PHOTO_BYTES,
    );
    await expect(office.getByRole("img", { name: "Foto de la entrega" })).toBeVisible();
    await office.close();

    if (savesData)
      await page.context().addCookies([{ name: DATA_SAVER_COOKIE, value: "on", url: store.url }]);
    let loads = 0;
    page.on("response", (reply) => (loads += Number(reply.url().includes("/pictures/") && reply.ok())));
    await visit(page, order_url, { scripts: !savesData });
    const proof = page.getByRole("region", { name: "Entregado" });
    await expect(proof).toContainText("Lo recibió Caridad");
    if (savesData) {
      expect(loads).toBe(0);
      await proof.getByText("Foto de la entrega").locator("..").click();
    }
    await expect.poll(() => loads).toBe(1);
    await expectAccessible(page);
  });
}
