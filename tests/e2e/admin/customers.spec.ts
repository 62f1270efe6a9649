import type { Customer } from "#contract/admin/customers.ts";
import { follow, press } from "../../support/controls.ts";
import { expect, test } from "../../support/fixtures.ts";
import { asMerchant, openAdmin } from "../../support/merchant.ts";
import { RICE, visit } from "../../support/shopping.ts";
import { whatsAppDraft } from "../../support/whatsapp.ts";

test("a debtor is found and reminded, and two people edit their note", async ({
  page,
  store,
  allowConsoleError,
}) => {
  allowConsoleError(/409/);
  const sale = { shipping_method: "counter", name: "Nélida", phone: "52990001" };
  const rice = (await (await page.request.get(`/api/products-for-store/${RICE}`)).json()).data;
  await asMerchant(store, "POST", "/orders", { ...sale, lines: [{ product_id: rice.id, quantity: 1 }] });
  await openAdmin(page, store, "/admin/customers?show=owing");
  await page.getByLabel("Nombre o teléfono").fill("nelida");
  await press(page, "Buscar");
  await expect(page.getByText("1 cliente", { exact: true })).toBeVisible();
  await page.getByRole("link", { name: /^Nélida.*Debe/ }).click();
  expect(await whatsAppDraft(page.getByRole("link", { name: "Recordar la deuda" }))).toEqual({
    phone: "5352990001",
    text: expect.stringContaining("queda por pagar"),
  });

  const note = page.getByLabel("Nota", { exact: true });
  const saved = async () =>
    ((await asMerchant(store, "GET", "/customers/52990001")) as { data: Customer }).data;
  await note.fill("Paga los viernes");
  await asMerchant(store, "PUT", "/customers/52990001/note", {
    note: "Tiene perro",
    version: (await saved()).version,
  });
  await press(page, "Guardar la nota");
  await expect(note).toHaveAccessibleDescription(/Tiene perro/);
  await expect(note).toHaveValue("Paga los viernes");
  await press(page, "Guardar la nota");
  await expect.poll(async () => (await saved()).note).toBe("Paga los viernes");
});

test("today's list remembers its currency and its categories", async ({ page, store }) => {
  await openAdmin(page, store, "/admin/todays-list");
  await follow(page, "CUP");
  await expect(page).toHaveURL(/currency=CUP/);
  await page.getByText("Categorías: todas").click();
  await press(page, "Desmarcar todas");
  await page.getByRole("checkbox", { name: /^Bebidas/ }).check();
  await press(page, "Actualizar la lista");
  await expect(page.getByText(/^Categorías: 1 de/)).toBeVisible();

  await visit(page, "/admin/todays-list");
  const { phone, text } = await whatsAppDraft(page.getByRole("link", { name: "Enviar por WhatsApp" }));
  expect([phone, text.match(/^\*.*/gm)]).toEqual(["", ["*Jabita*", "*Bebidas*"]]);
  expect(text).toMatch(/^• Cerveza.* CUP/m);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await press(page, "Copiar");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(text);
});
