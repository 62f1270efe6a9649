import { test } from "../../support/connection.ts";
import { follow, press } from "../../support/controls.ts";
import { expect } from "../../support/fixtures.ts";
import { openAdmin } from "../../support/merchant.ts";
import { hydrated } from "../../support/shopping.ts";

test("after a lost reply, saving again adds nothing, and with other values it says so first", async ({
  page,
  store,
  connection,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_|409/);
  const name = page.getByLabel("Nombre", { exact: true });
  const listed = page.getByRole("link", { name: /^Cobro / });
  async function saveUnanswered(text: string): Promise<void> {
    await name.fill(text);
    const dropped = connection.dropReplyTo(/^POST \/api\/admin\/payment-forms$/);
    await press(page, "Guardar");
    await dropped;
    await expect(page.getByRole("alert")).toBeVisible();
    connection.restore();
  }

  await openAdmin(page, store, "/admin/payment-forms/new/cash");
  await saveUnanswered("Cobro en mano");
  await press(page, "Guardar");
  await expect(listed).toHaveText(["Cobro en mano"]);

  await page.getByRole("link", { name: "Se paga en mano al recibir" }).click();
  await saveUnanswered("Cobro en la puerta");
  await page.reload();
  await hydrated(page);
  await expect(name).toHaveValue("Cobro en la puerta");
  await name.fill("Cobro en el local");
  await press(page, "Guardar");
  await expect(page.getByRole("alert")).toContainText("Tu envío anterior sí llegó");
  await press(page, "Guardar");
  const added = ["Cobro en mano", "Cobro en la puerta", "Cobro en el local"];
  await expect(listed).toHaveText(added);

  for (const text of added) {
    await follow(page, text);
    await follow(page, "Eliminar la forma de pago");
    await press(page, "Eliminar la forma de pago");
  }
  await expect(page.getByRole("heading", { name: "Añadir una forma de pago" })).toBeVisible();
  await expect(listed).toHaveCount(0);
});
