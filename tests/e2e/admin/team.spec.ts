import type { Route } from "@playwright/test";
import { expectAccessible } from "../../support/accessibility.ts";
import { follow, press } from "../../support/controls.ts";
import { expect, test } from "../../support/fixtures.ts";
import { asMerchant, openAdmin } from "../../support/merchant.ts";
import { routeOnce } from "../../support/route-once.ts";
import { callApi, hydrated, visit } from "../../support/shopping.ts";

const PASSWORD = "yuca con mojo";

test("an owner adds someone, who gets in by the link until they are removed", async ({
  page,
  browser,
  store,
}) => {
  await openAdmin(page, store, "/admin/people");
  await follow(page, "Añadir a una persona");
  await page.getByLabel("Nombre").fill("Odalys");
  await page.getByLabel("Correo").fill("odalys.team@example.com");
  // The list's reload never answers, so the dialog is closed while it is under way.
  let isHeld = false;
  await page.route("**/api/admin/people", async (route) => {
    if (isHeld || route.request().method() !== "GET") return route.continue();
    isHeld = true;
  });
  await press(page, "Añadir y crear su enlace");
  const link = await page.getByText("/reset-password/").innerText();
  const whatsApp = await page.getByRole("link", { name: "Enviar por WhatsApp" }).getAttribute("href");
  expect(whatsApp).toContain(encodeURIComponent(link));
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(page.getByText("Falta su contraseña")).toBeVisible();

  const hers = await browser.newPage({ baseURL: store.url, locale: "es", javaScriptEnabled: false });
  await hers.goto(new URL(link).pathname);
  for (const name of ["password", "password_confirmation"])
    await hers.locator(`[name=${name}]`).fill(PASSWORD);
  await hers.keyboard.press("Enter");
  await hers.locator("#login [name=email]").fill("odalys.team@example.com");
  await hers.locator("#login [name=password]").fill(PASSWORD);
  await hers.keyboard.press("Enter");
  await expect(hers.getByRole("heading", { level: 1 })).toHaveText("Hoy");

  await follow(page, "Quitar: Odalys");
  await press(page, "Quitar");
  await expect(page.getByText("odalys.team@example.com")).toBeHidden();
  expect((await hers.goto("/admin"))?.status()).toBe(403);
  await hers.close();

  await visit(page, "/admin/log?area=people");
  await follow(page, "Su historial: Quitó a Odalys del equipo");
  await expect(page.getByText("2 cambios")).toBeVisible();
  await expect(page.getByText("Rol: Empleado → Cliente")).toBeVisible();
});

test("Today plots the sales, and sends old addresses and couriers on", async ({ page, store }) => {
  await openAdmin(page, store, "/admin");
  await follow(page, "7 días");
  await expect(page.getByText(/^7 días · \d+ pedidos/)).toBeVisible();
  await page.getByText("Ver las cifras").click();
  await expect(page.locator("tbody tr")).toHaveCount(7);
  await expect(page.getByRole("heading", { name: "¿Quieres abrir tu tienda real?" })).toBeVisible();
  await hydrated(page);
  await expectAccessible(page);

  const nextOf = async (path: string) =>
    (await page.request.get(path, { maxRedirects: 0 })).headers().location;
  expect(await nextOf("/admin?attention=refund_due")).toBe("/admin/orders?attention=refund_due");

  const courier = { name: "Yoel", email: "yoel.team@example.com", role: "courier" };
  const { data } = (await asMerchant(store, "POST", "/people", courier)) as { data: { url: string } };
  const form = { token: data.url.split("/").pop(), password: PASSWORD, password_confirmation: PASSWORD };
  await page.context().clearCookies();
  await callApi(page, "POST", "/api/reset-password", form);
  await callApi(page, "POST", "/api/login", { email: courier.email, password: PASSWORD });
  expect(await nextOf("/admin")).toBe("/admin/deliveries");
});

test("a courier gets in by a link and one tap, though its first reply is lost", async ({
  page,
  browser,
  store,
}) => {
  await openAdmin(page, store, "/admin/people");
  await follow(page, "Añadir un mensajero");
  await page.getByLabel("Nombre").fill("Maikel");
  await page.getByLabel("Móvil").fill("5 876 5432");
  await press(page, "Añadir y crear su enlace");
  const link = new URL(await page.getByText("/admin/join/").innerText()).pathname;
  await expect(page.getByRole("link", { name: "Enviar por WhatsApp" })).toHaveAttribute(
    "href",
    /wa.me\/5358765432/,
  );
  await visit(page, link);
  await expect(page.getByText("no podrá usar este enlace")).toBeVisible();

  const his = await (
    await browser.newContext({ baseURL: store.url, locale: "es", serviceWorkers: "block" })
  ).newPage();
  await visit(his, link);
  await expectAccessible(his);
  const loseReply = async (route: Route): Promise<void> => {
    await fetch(route.request().url(), { method: "POST", headers: await route.request().allHeaders() });
    await route.abort();
  };
  await routeOnce(his, "**/api/courier-links/*", loseReply);
  await press(his, "Ver mis entregas");
  await expect(his.getByRole("alert")).toBeVisible();
  await press(his, "Ver mis entregas");
  await expect(his).toHaveURL(/admin\/deliveries$/);
  await visit(his, link);
  await expect(his).toHaveURL(/admin\/deliveries$/);
  await visit(his, "/admin/more");
  await his.locator("summary:visible", { hasText: "Cerrar sesión" }).click();
  await expect(his.getByText("pedirle un enlace nuevo").locator("visible=true")).toBeVisible();
  await his.context().close();
  expect((await page.request.get(link)).status()).toBe(404);
});
