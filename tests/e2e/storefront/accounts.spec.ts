import type { Page } from "@playwright/test";
import { expectAccessible } from "../../support/accessibility.ts";
import { createAccount, signIn } from "../../support/accounts.ts";
import { expect, test } from "../../support/fixtures.ts";
import { choosePreference } from "../../support/preferences.ts";
import { routeOnce } from "../../support/route-once.ts";
import { stored } from "../../support/saved.ts";
import { callApi, cartLink, fillCart, hydrated, orderCart, RICE, visit } from "../../support/shopping.ts";

const NEW_PASSWORD = { password: "yuca con mojo", password_confirmation: "yuca con mojo" };

const field = (page: Page, form: string, name: string) => page.locator(`#${form} [name=${name}]`);
const userMenu = (page: Page) => page.locator("summary", { hasText: /Mi cuenta|My account/ });
const loginLink = (page: Page) => page.getByRole("banner").getByRole("link", { name: /^(Entrar|Log in)$/ });

async function submit(page: Page, form: string, values: object) {
  for (const [name, value] of Object.entries(values)) await field(page, form, name).fill(value);
  await page.locator(`#${form} [type=submit]`).click();
}

async function logOut(page: Page) {
  await userMenu(page).click();
  await page.getByRole("button", { name: /Cerrar sesión|Log out/ }).click();
}

test("a guest registers, logs in, and is back where they were with their cart", async ({
  page,
  allowConsoleError,
}) => {
  allowConsoleError(/status of (400|422)|ERR_FAILED/);
  const account = { email: "Nueva@Example.com", password: "arroz con frijoles" };
  await visit(page, `/products/${RICE}`);
  await page.route("**/api/cart-items", (route) => route.abort());
  await page.locator("#buy").getByRole("button", { name: "Añadir al carrito" }).click();
  await page.evaluate(() => scrollTo(0, 0));
  await loginLink(page).click();
  await page.getByRole("link", { name: "Crear una cuenta" }).click();

  await submit(page, "register", { name: "Yanet", ...account, password_confirmation: "otra" });
  const repeated = field(page, "register", "password_confirmation");
  await expect(repeated).toHaveAccessibleDescription("Las dos contraseñas no coinciden.");
  await expect(repeated).toBeFocused();
  await expectAccessible(page);
  await repeated.fill(account.password);
  await expect(repeated).toHaveAttribute("aria-invalid", "false");
  await repeated.press("Enter");
  await expect(page.getByText("Tu cuenta está lista")).toBeVisible();

  await submit(page, "login", { ...account, password: "no es esta" });
  await expect(page.locator("[data-type=error]")).toHaveText("El correo o la contraseña no son correctos.");
  await page.getByLabel("Recuérdame").check();
  await page.unroute("**/api/cart-items");
  await submit(page, "login", account);
  await expect(page.getByText("Qué bueno verte de nuevo")).toBeVisible();
  await expect(page).toHaveURL(`/products/${RICE}`);
  await expect(userMenu(page)).toBeVisible();
  await expect(cartLink(page)).toContainText("1 artículo");
  const cookies = await page.context().cookies();
  expect(cookies.find(({ name }) => name === "session")?.expires).toBeGreaterThan(0);
  const token = cookies.find(({ name }) => name === "XSRF-TOKEN")?.value ?? "";
  await expect(page.locator("[name=_token]").first()).toHaveValue(token);

  for (const path of ["/login", "/account", "/register"]) {
    expect((await page.request.get(path, { maxRedirects: 0 })).headers().location, path).toBe("/");
  }
});

test("other tabs follow login and logout, which leaves nothing personal behind", async ({
  page,
  context,
}) => {
  const account = await signIn(page);
  await fillCart(page, { [RICE]: 3 });
  await callApi(page, "POST", "/api/logout");
  const other = await context.newPage();
  await visit(other, "/cart");
  await visit(page, "/profile");
  await expect(page).toHaveURL("/login?return_to=%2Fprofile");
  await submit(page, "login", account);
  await expect(page.getByRole("main")).toContainText(account.email);
  await expect(userMenu(other)).toBeVisible();
  await expect(cartLink(other)).toContainText("3 artículos");

  expect((await other.goto("/checkout"))?.headers()["cache-control"]).toBe("private, no-store");
  await hydrated(other);
  await field(other, "checkout", "buyer_address").fill("Calle Secreta 1");
  await expect.poll(() => stored(other)).toMatch(/^(?=.*Arroz)(?=.*Calle Secreta)/);

  await hydrated(page);
  await logOut(page);
  await expect(page.getByText("Cerraste la sesión")).toBeVisible();
  for (const tab of [page, other]) {
    await expect(loginLink(tab)).toBeVisible();
    await hydrated(tab);
    await expect(cartLink(tab)).toContainText("0 artículos");
    expect(await stored(tab)).not.toMatch(/Arroz|Calle Secreta|user-id/);
  }
  await page.goBack();
  await expect(page).toHaveURL(/\/login/);
});

test("the profile is edited, downloaded and deleted, and a dead connection is never a logout", {
  tag: "@long",
}, async ({ page, context, allowConsoleError }) => {
  allowConsoleError(/status of (422|500|502)|ERR_FAILED/);
  await context.addCookies([{ name: "language", value: "en", domain: "127.0.0.1", path: "/" }]);
  const { email, password } = await signIn(page);
  await visit(page, "/cart");
  const fail = (path: string) => routeOnce(page, `**/api/${path}`, (route) => route.fulfill({ status: 502 }));

  await routeOnce(page, "**/api/user", (route) => route.abort());
  await userMenu(page).click();
  await page.getByRole("link", { name: "Profile settings" }).click();
  await expect(page.getByRole("heading", { name: "Failed to get user data" })).toBeVisible();
  await page.getByRole("main").getByRole("link").click();

  await fail("user/profile");
  await submit(page, "update-profile", { last_name: "Pérez", phone: "5 123 4567" });
  await expect(page.getByText("Failed to update profile")).toBeVisible();
  await submit(page, "update-profile", {});
  await expect(page.getByText("Profile updated")).toBeVisible();

  await fail("user/password");
  await submit(page, "change-password", { current_password: "not this one", ...NEW_PASSWORD });
  await expect(page.getByText("Failed to change password")).toBeVisible();
  await submit(page, "change-password", {});
  const current = field(page, "change-password", "current_password");
  await expect(current).toHaveAccessibleDescription("That is not your current password.");
  await submit(page, "change-password", { current_password: password });
  await expect(page.getByText("Password updated")).toBeVisible();
  await expect(current).toHaveValue("");

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download my data" }).click();
  expect((await download).suggestedFilename()).toBe("my-data.json");

  await page.getByRole("link", { name: "Delete account" }).click();
  await expect(page.getByRole("dialog")).toContainText(
    "Are you sure you want to delete your account? This action cannot be undone.",
  );
  await fail("user/account");
  await submit(page, "delete-account", {});
  await expect(page.getByRole("dialog")).toContainText("Failed to delete account");
  await expectAccessible(page);
  await submit(page, "delete-account", {});
  await expect(page.getByText("Account deleted")).toBeVisible();
  await expect(page).toHaveURL("/");

  await loginLink(page).click();
  await fail("login");
  await submit(page, "login", { email, password });
  await expect(page.getByText("An error occurred during login")).toBeVisible();

  await signIn(page);
  await visit(page, "/cart");
  await page.route("**/api/logout", (route) => route.fulfill({ status: 500 }));
  await logOut(page);
  await expect(page.getByText("An error occurred during logout")).toBeVisible();
  await expect(loginLink(page)).toBeVisible();
});

test("the user menu fits a phone beside a long total", async ({ page }) => {
  await signIn(page);
  await callApi(page, "POST", "/api/currencies/change-currency", { currency_short_name: "CUP" });
  await fillCart(page, { [RICE]: 20 });
  await visit(page, "/shop");
  await userMenu(page).click();
  const menu = page.getByRole("navigation", { name: "Mi cuenta" });
  for (const part of [menu, cartLink(page)]) await expect(part).toBeInViewport({ ratio: 1 });
  await expect(menu.getByRole("link")).toHaveText([
    "Ajustes del perfil",
    "Tus pedidos",
    "Tus beneficiarios",
    "Lista de deseos",
  ]);
  await expectAccessible(page);
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("a password is reset by mail, and the account is used and deleted", { tag: "@long" }, async ({
    page,
    store,
    allowConsoleError,
  }) => {
    allowConsoleError(/status of (400|404)|422/);
    const { email, password } = await createAccount(page);
    await page.goto("/account");
    await page.getByRole("link", { name: "¿Olvidaste tu contraseña?" }).click();
    await submit(page, "forgot-password", { email });
    await expect(page.getByText("Revisa tu correo")).toBeVisible();
    const link = (await store.mailbox(email, 2))[1]?.links[0] ?? "";
    // In a browser that the account has not used, it must be said whose the account is.
    await page.context().clearCookies({ name: "known" });
    await visit(page, link, { scripts: false });
    await submit(page, "reset-password", NEW_PASSWORD);
    await expect(page.getByRole("radiogroup")).toHaveAttribute("aria-invalid", "true");
    await expect(page.getByRole("radiogroup")).toContainText("Dinos si la creaste tú.");
    await page.getByText("Sí, es mía").click();
    await submit(page, "reset-password", NEW_PASSWORD);
    await expect(page.getByText("Contraseña actualizada")).toBeVisible();
    await page.goto(link);
    await expect(page.getByRole("heading", { name: "Este enlace ya se usó o venció" })).toBeVisible();

    await page.goto("/login?return_to=//example.com/");
    await submit(page, "login", { email, password });
    await expect(page.getByRole("alert")).toHaveText("El correo o la contraseña no son correctos.");
    await submit(page, "login", { password: NEW_PASSWORD.password });
    await expect(page).toHaveURL("/?notice=welcome");
    await logOut(page);
    await expect(loginLink(page)).toBeVisible();

    await page.goto("/profile");
    await submit(page, "login", { email, password: NEW_PASSWORD.password });
    await submit(page, "update-profile", { last_name: "Pérez" });
    await expect(field(page, "update-profile", "last_name")).toHaveValue("Pérez");
    await page.getByRole("link", { name: "Eliminar la cuenta" }).click();
    await submit(page, "delete-account", {});
    await expect(page.getByText("Cuenta eliminada")).toBeVisible();
    await expect(loginLink(page)).toBeVisible();
  });
});

test("a double tap sends a form once", async ({ page }) => {
  await visit(page, "/forgot-password");
  const sent: string[] = [];
  page.on("request", (request) => request.method() === "POST" && sent.push(request.url()));
  const email = page.getByRole("main").locator("[name=email]");
  await email.fill("doble@example.com");
  const answered = page.waitForResponse("/api/forgot-password");
  await email.evaluate(async ({ form }: HTMLInputElement) => {
    form?.requestSubmit();
    await new Promise((resolve) => setTimeout(resolve));
    form?.requestSubmit();
  });
  await answered;
  expect(sent).toHaveLength(1);
});

test("a guest's order joins the account that confirms its email, in another browser with the password", async ({
  page,
  store,
  allowConsoleError,
}) => {
  allowConsoleError(/401|422/);
  const account = await createAccount(page);
  const link = (await store.mailbox(account.email))[0]?.links[0] ?? "";
  await fillCart(page, { "arroz-blanco-1-kg": 1 });
  const { reference } = (await orderCart(page, { email: account.email })).payform.transaction;
  await page.context().clearCookies();

  await visit(page, link);
  await submit(page, "confirm-email", { password: "not this one" });
  await expect(page.getByText("Esa no es la contraseña de esta cuenta.")).toBeVisible();
  await submit(page, "confirm-email", { password: account.password });
  await page.getByRole("main").getByRole("link", { name: "Tus pedidos" }).click();
  await submit(page, "login", { ...account });
  await expect(page.getByText(reference)).toBeVisible();
});

for (const savesData of [false, true]) {
  test(`a form keeps all but its password through a language switch until it is sent${savesData ? ", in data saver" : ""}`, async ({
    page,
    context,
    store,
  }) => {
    if (savesData) await context.addCookies([{ name: "data-saver", value: "on", url: store.url }]);
    const field = (name: string) => page.locator(`#register [name=${name}]`);
    const typed = { name: "Dayana", email: `dayana-${savesData}@example.com` };
    const passwords = { password: "yuca con mojo", password_confirmation: "yuca con mojo" };
    await visit(page, "/register", { scripts: !savesData });
    for (const [name, value] of Object.entries({ ...typed, ...passwords })) await field(name).fill(value);
    await choosePreference(page, "English");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    for (const [name, value] of Object.entries(typed)) await expect(field(name)).toHaveValue(value);
    const stored = () => page.evaluate(() => JSON.stringify(sessionStorage));
    expect(await stored()).not.toContain("yuca");

    for (const [name, value] of Object.entries(passwords)) await field(name).fill(value);
    await page.keyboard.press("Enter");
    await page.locator("#login").waitFor();
    await expect.poll(stored).not.toContain("Dayana");
  });
}
