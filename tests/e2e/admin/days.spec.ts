import { expect, test } from "../../support/fixtures.ts";
import { asMerchant, openAdmin } from "../../support/merchant.ts";
import { routeOnce } from "../../support/route-once.ts";
import { buttonNamed, pasteMessage, saveChatOrder } from "../../support/selling.ts";
import { visit } from "../../support/shopping.ts";
import { whatsAppDraft } from "../../support/whatsapp.ts";

test.afterEach(({ store }) => asMerchant(store, "DELETE", "/zones/31/schedule"));

test("a zone gets days, a chat's gift takes the first, and its buyer is told when it moves", async ({
  page,
  store,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED|409/);
  await openAdmin(page, store, "/admin/zones/31/schedule");
  await page.getByLabel("vie", { exact: true }).check();
  await page.getByLabel("Antelación").fill("20");
  await expect(page.getByText(/^Quien pida hoy recibe el viernes/)).toBeVisible();
  // The first reply is lost, and the second must not say that nothing was saved.
  await routeOnce(page, "**/schedule", (route) => route.fetch().then(() => route.abort()));
  await buttonNamed(page, "Guardar").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(buttonNamed(page, "Guardar")).toBeEnabled();
  await buttonNamed(page, "Guardar").press("Enter");
  await expect(page.getByText("Cambios guardados")).toBeVisible();

  await visit(page, "/admin/orders/new");
  await pasteMessage(page, "2 arroz. Mi teléfono es 58123470");
  await page.getByLabel("Nombre", { exact: true }).fill("Odalys");
  await page.getByLabel("Provincia").selectOption("Las Tunas");
  await page.getByLabel("Municipio").selectOption("Jobabo");
  await page.getByLabel("Dirección").fill("Calle 2 #14");
  await expect(page.getByLabel("Día de entrega")).toHaveValue(/^\d{4}-/);
  const day = await page.getByLabel("Día de entrega").inputValue();
  await page.getByText("Señas, otro teléfono y regalo").click();
  await page.getByLabel("Mensaje de regalo").fill("Felicidades, mima");
  const id = await saveChatOrder(page);

  await visit(page, `/admin/orders/${id}`);
  await page.emulateMedia({ media: "print" });
  const gift = page.getByRole("region", { name: /^Mensaje de regalo/ });
  await expect(gift).toContainText("Felicidades, mima");
  await expect(gift).not.toContainText(/\d\.\d\d|USD|CUP/);
  await expect(page.getByText("Subtotal")).toBeHidden();
  await page.emulateMedia({ media: "screen" });

  await visit(page, `/admin/days/${day}?task=move`);
  await page.getByLabel("Cuáles").selectOption("31");
  await page.getByLabel("Motivo").fill("No hay combustible");
  // The reply is lost, and the form that comes back must ask for the same move.
  await routeOnce(page, "**/moves", (route) => route.fetch().then(() => route.abort()));
  await buttonNamed(page, "Mover los pedidos").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await visit(page, `/admin/days/${day}?task=move`);
  await buttonNamed(page, "Mover los pedidos").click();
  await expect(page.getByText("Se movió 1 pedido.")).toBeVisible();
  // Neither reopening the day nor leaving the screen loses who is still to be told.
  await buttonNamed(page, "Reabrir: Las Tunas").press("Enter");
  await expect(page.getByText("Día abierto de nuevo")).toBeVisible();
  await visit(page, "/admin");
  await page.getByRole("link", { name: /avisar del nuevo día/ }).click();
  await page
    .getByRole("link", { name: /Odalys/ })
    .first()
    .click();
  const { phone, text } = await whatsAppDraft(page.getByRole("link", { name: "WhatsApp: Odalys" }));
  expect(phone).toContain("58123470");
  expect(text).toMatch(/tiene nueva fecha\. La entrega es el viernes.+ Motivo: No hay combustible/);
  await buttonNamed(page, "Ya avisé: Odalys").press("Enter");
  await expect(page.getByText(/^Falta avisar/)).toBeHidden();
  await asMerchant(store, "POST", `/orders/${id}/state`, { state: "cancelled" });
});
