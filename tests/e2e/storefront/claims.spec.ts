import { plainPicture } from "#server/testing/pictures.ts";
import { expectAccessible } from "../../support/accessibility.ts";
import { SCRIPT_MODES } from "../../support/depth.ts";
import { expect, test } from "../../support/fixtures.ts";
import { deliverOrder } from "../../support/merchant.ts";
import { fillCart, orderCart, RICE, visit } from "../../support/shopping.ts";

const WORDS = "<b>El paquete</b> llegó abierto";

for (const scripts of SCRIPT_MODES) {
  test.describe(`with scripts ${scripts ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled: scripts });

    test("a guest reports a problem, and neither a refused quantity nor a refused photo loses their words", async ({
      page,
      store,
      allowConsoleError,
    }) => {
      allowConsoleError(/422/);
      await fillCart(page, { [RICE]: 2 });
      const { order_url, payform } = await orderCart(page);
      await deliverOrder(store, payform.transaction.id);
      await visit(page, order_url, { scripts });
      await page.getByRole("link", { name: "Avisar de un problema" }).click();

      const quantity = page.getByLabel("¿Cuánto de ese producto?");
      await quantity.fill("3");
      await page.getByLabel("¿Qué pasó?").selectOption("damaged");
      await page.getByLabel("Cuéntanos más").fill(WORDS);
      await page.getByRole("button", { name: "Enviar la reclamación" }).press("Enter");
      await expect(page.getByText("puedes reclamar como máximo 2")).toBeVisible();
      await expectAccessible(page, { scripts });
      await quantity.fill("1");
      await quantity.press("Enter");

      const claim = page.getByRole("region", { name: /^1 × Arroz.*dañado/ });
      await claim.getByLabel("Añadir fotos").setInputFiles([
        { name: "paquete.png", mimeType: "image/png", buffer: await plainPicture("brown") },
        { name: "factura.pdf", mimeType: "application/pdf", buffer: Buffer.from("%PDF-1.7") },
      ]);
      await claim.getByRole("button", { name: "Enviar las fotos" }).press("Enter");
      await expect(claim).toContainText("Eso es un PDF");
      await expect(claim).toContainText(WORDS);
      await expect(claim.getByRole("link", { name: /^Foto/ })).toHaveCount(1);
      await expectAccessible(page, { scripts });
    });
  });
}
