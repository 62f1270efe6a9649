import type { Page } from "@playwright/test";
import { expectAccessible } from "../../support/accessibility.ts";
import { signIn } from "../../support/accounts.ts";
import { SCRIPT_MODES } from "../../support/depth.ts";
import { expect, test } from "../../support/fixtures.ts";
import { routeOnce } from "../../support/route-once.ts";
import { stored } from "../../support/saved.ts";
import {
  callApi,
  checkoutField,
  completeCheckout,
  expectFields,
  expectPlaced,
  fillCart,
  fillCheckout,
  placeOrder,
  RICE,
  TYPED_CHECKOUT,
  total,
  visit,
} from "../../support/shopping.ts";

const BUYER = { last_name: "Pérez Díaz", phone: "52345678", buyer_address: "Obispo 12" };

const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).last().click();
const card = (page: Page, name: string) => page.getByRole("button", { name: new RegExp(`^${name}`) });
const cards = (page: Page) => page.locator("[aria-pressed] > b");
const inDialog = (page: Page, label: string) => page.getByRole("dialog").getByLabel(label, { exact: true });

function addSaved(page: Page, name: string, fields = {}) {
  const person = {
    last_name: "Soto",
    phone_number: "51234567",
    email: "a@nauta.cu",
    identifier: "62041512334",
  };
  return callApi(page, "POST", "/api/beneficiaries", { name, ...person, ...fields });
}

for (const scripts of SCRIPT_MODES) {
  test.describe(`with scripts ${scripts ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled: scripts });

    async function openCheckout(page: Page) {
      await fillCart(page, { [RICE]: 1 });
      await visit(page, "/checkout", { scripts });
    }

    test("a beneficiary is added and edited with nothing typed lost, and the next order needs no typing", {
      tag: "@long",
    }, async ({ page, allowConsoleError }) => {
      allowConsoleError(/422/);
      const { email } = await signIn(page);
      await openCheckout(page);
      await expectFields(page, { name: "Yanet", email });
      await expect(card(page, "Lo recibo yo")).toHaveAttribute("aria-pressed", "true");
      const typed = { ...BUYER, address: "Calle 42 #1903, <altos> & fondo" };
      await completeCheckout(page, typed);
      const everything = { ...typed, province: "La Habana", municipality: "Playa" };

      await press(page, "Añadir beneficiario");
      await page.getByRole("link", { name: "Cerrar" }).click();
      await expect(page.getByRole("dialog")).toBeHidden();
      await expectFields(page, everything);

      await press(page, "Añadir beneficiario");
      await press(page, "Guardar");
      await expect(page.getByText("Este campo es obligatorio")).toHaveCount(5);
      await press(page, "Copiar mis datos");
      await expect(inDialog(page, "Teléfono en Cuba")).toHaveValue(BUYER.phone);
      await inDialog(page, "Nombre").fill("Caridad");
      await inDialog(page, "Carné de identidad").fill("620415");
      await page.keyboard.press("Enter");
      await expect(inDialog(page, "Carné de identidad")).toHaveAccessibleDescription(/tiene 11 dígitos/);
      await expectAccessible(page, { scripts });
      await inDialog(page, "Carné de identidad").fill("620415 12334");
      await press(page, "Guardar");
      await expect(page.getByText("Beneficiario guardado")).toBeVisible();
      await expect(card(page, "Caridad Pérez Díaz")).toHaveAttribute("aria-pressed", "true");

      await press(page, "Editar: Caridad");
      await expect(inDialog(page, "Carné de identidad")).toHaveValue("62041512334");
      await inDialog(page, "Apellidos").fill("Soto");
      await press(page, "Guardar");
      await expect(page.getByText("Beneficiario actualizado")).toBeVisible();
      await expect(cards(page)).toHaveText(["Lo recibo yo", "Caridad Soto"]);
      await expectFields(page, everything);
      await placeOrder(page);
      await expectPlaced(page);

      await openCheckout(page);
      await expect(card(page, "Caridad Soto")).toHaveAttribute("aria-pressed", "true");
      await expectFields(page, { ...everything, phone: "+53 5 2345678" });
      await expect(total(page)).toHaveText("$4.89 USD");
      await placeOrder(page);
      await expectPlaced(page);
      if (scripts) await page.getByRole("link", { name: "Ver mi pedido" }).click();
      await expect(page.getByText("Caridad Soto")).toBeVisible();
    });

    test("the list pages by 4, keeps its choice, and steps back when a page is emptied", async ({ page }) => {
      await signIn(page);
      const anasHome = { province: "La Habana", municipality: "Playa", address: "Casa de Ana" };
      const noAddress = { province: "", municipality: "", address: "" };
      await addSaved(page, "Ana", anasHome);
      for (const name of ["Berta", "Ciro", "Dora", "Eloy"]) await addSaved(page, name);
      const firstPage = [/yo/, /Eloy/, /Dora/, /Ciro/, /Berta/];
      await openCheckout(page);
      await checkoutField(page, "last_name").fill("Pérez");
      await expect(cards(page)).toHaveText(firstPage);

      await press(page, "Página 2");
      await card(page, "Ana").click();
      await expectFields(page, anasHome);
      await card(page, "Lo recibo yo").click();
      await expectFields(page, noAddress);
      await card(page, "Ana").click();
      await press(page, "Página 1");
      await expect(page.getByText("Recibe: Ana Soto")).toBeVisible();
      if (scripts) await visit(page, "/checkout");
      await expectFields(page, anasHome);
      await press(page, "Página 2");
      await expect(card(page, "Ana")).toHaveAttribute("aria-pressed", "true");

      await press(page, "Eliminar: Ana");
      await page.getByRole("link", { name: "Cancelar" }).click();
      await press(page, "Eliminar: Ana");
      await expect(page.getByRole("dialog")).toContainText("¿Eliminar a Ana Soto?");
      await press(page, /^Eliminar$/);
      await expect(page.getByText("Beneficiario eliminado")).toBeVisible();
      await expect(cards(page)).toHaveText(firstPage);
      await expectFields(page, { ...noAddress, beneficiary_id: "", last_name: "Pérez" });
    });
  });
}

test("what a guest typed is there after signing in, and failures in the dialog lose nothing", {
  tag: "@long",
}, async ({ page, allowConsoleError }) => {
  allowConsoleError(/ERR_FAILED/);
  await fillCart(page, { [RICE]: 1 });
  await visit(page, "/checkout");
  await expect(page.getByRole("link", { name: "Entra en tu cuenta" })).toHaveAttribute("href", /^\/login/);
  await fillCheckout(page);
  await signIn(page);
  await visit(page, "/checkout");
  await expect(inDialog(page, "Nombre")).toHaveValue("Caridad");
  await visit(page, "/checkout");
  await expect(inDialog(page, "Nombre")).toHaveValue("Caridad");

  // The first answer is lost after the store has saved her.
  await routeOnce(page, "/api/beneficiaries", (route) => route.fetch().then(() => route.abort()));
  await press(page, "Guardar");
  await expect(page.getByRole("alert")).toContainText("No se pudo guardar el beneficiario");
  await press(page, "Guardar");
  await expect(page.getByText("Beneficiario actualizado")).toBeVisible();
  await expect(cards(page)).toHaveText(["Lo recibo yo", "Caridad Díaz Soto"]);
  await expect(checkoutField(page, "beneficiary_name")).toHaveCount(0);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expectFields(page, { address: TYPED_CHECKOUT.address ?? "", municipality: "Playa" });

  await page.route("/api/beneficiaries/*", (route) => route.abort());
  await press(page, "Editar: Caridad");
  await press(page, "Guardar");
  await expect(page.getByRole("alert")).toContainText("No se pudo actualizar el beneficiario");
  await page.keyboard.press("Escape");
  await press(page, "Eliminar: Caridad");
  await expect(page.getByRole("dialog").getByRole("alert")).toBeHidden();
  await press(page, /^Eliminar$/);
  // In the dialog, and as a toast.
  await expect(page.getByText("No se pudo eliminar el beneficiario")).toHaveCount(2);
});

test("a guest's beneficiary who is not saved still receives, until someone else is chosen", {
  tag: "@long",
}, async ({ page }) => {
  for (const recipient of ["Caridad Díaz Soto", "Yanet Pérez Díaz"]) {
    await page.context().clearCookies();
    await visit(page, "/");
    await fillCart(page, { [RICE]: 1 });
    await visit(page, "/checkout");
    await fillCheckout(page);
    await signIn(page);
    await visit(page, "/checkout");
    await page.getByRole("link", { name: "Cancelar" }).click();
    await expect(card(page, "Lo recibo yo")).toHaveAttribute("aria-pressed", "false");
    await expectFields(page, TYPED_CHECKOUT);
    if (recipient.startsWith("Yanet")) await card(page, "Lo recibo yo").click();
    await placeOrder(page);
    await page.getByRole("link", { name: "Ver mi pedido" }).click();
    await expect(page.getByText(recipient)).toBeVisible();
  }
});

test("a draft keeps only what was changed, and waits for its owner when the session ends", {
  tag: "@long",
}, async ({ page, allowConsoleError }) => {
  allowConsoleError(/401/);
  const account = await signIn(page);
  await callApi(page, "PUT", "/api/user/profile", { last_name: "Viejo", phone: BUYER.phone });
  await fillCart(page, { [RICE]: 1 });
  await visit(page, "/checkout");
  const typed = { buyer_address: "Calle Secreta 1", address: "Calle 42 #1903" };
  await completeCheckout(page, typed);
  await callApi(page, "PUT", "/api/user/profile", { last_name: "Nuevo", phone: BUYER.phone });
  await visit(page, "/checkout");
  await expectFields(page, { ...typed, last_name: "Nuevo" });

  await page.context().clearCookies({ name: "session" });
  await placeOrder(page);
  await expect(page.getByRole("alert")).toContainText("Tu sesión terminó");
  await visit(page, "/checkout");
  await page.getByRole("link", { name: "Entra de nuevo" }).click();
  for (const [name, value] of Object.entries(account))
    await page.locator(`#login [name=${name}]`).fill(value);
  await page.keyboard.press("Enter");
  await expectFields(page, { ...typed, municipality: "Playa" });

  await page.context().clearCookies({ name: "session" });
  await visit(page, "/checkout");
  await signIn(page);
  await fillCart(page, { [RICE]: 1 });
  await visit(page, "/checkout");
  await expectFields(page, { buyer_address: "", address: "" });
  expect(await stored(page)).not.toContain("Secreta");
});
