import type { Page, Route } from "@playwright/test";
import { expectAccessible } from "../../support/accessibility.ts";
import { createAccount, signIn } from "../../support/accounts.ts";
import { SCRIPT_MODES } from "../../support/depth.ts";
import { expect, test } from "../../support/fixtures.ts";
import { publishProduct, setStock } from "../../support/products.ts";
import { callApi, visit } from "../../support/shopping.ts";

const RICE = "/products/arroz-blanco-1-kg";
const hearts = (page: Page, pressed?: boolean) =>
  page.getByRole("button", { name: /^Lista de deseos:/, pressed });
const savedIds = async (page: Page) => (await (await page.request.get("/api/wishlist/ids")).json()).data;

for (const scripts of SCRIPT_MODES) {
  test.describe(`with scripts ${scripts ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled: scripts });
    const open = (page: Page, path: string) => visit(page, path, { scripts });

    test("a guest keeps products from a card and from their page, and lets them go", async ({ page }) => {
      await open(page, "/wishlist");
      await expect(page.getByRole("heading", { name: "Tu lista de deseos está vacía" })).toBeVisible();
      await open(page, "/shop?page=2");
      expect(await hearts(page).first().boundingBox()).toMatchObject({ width: 44, height: 44 });
      await hearts(page).first().click();
      await expect(hearts(page, true)).toHaveCount(1);
      await expect(page).toHaveURL(/\/shop\?page=2/);
      await expect.poll(() => savedIds(page)).toHaveLength(1);

      await open(page, RICE);
      await hearts(page).first().press("Enter");
      await expect(hearts(page).first()).toHaveAttribute("aria-pressed", "true");
      const menu = page.getByRole("banner").getByRole("group").filter({ hasText: "Menú" });
      await menu.locator("summary").click();
      await menu.getByRole("link", { name: "Lista de deseos" }).click();
      await expect(page.getByRole("heading", { name: "Lista de deseos", exact: true })).toBeVisible();
      await expect(hearts(page, true)).toHaveCount(2);
      await expectAccessible(page, { scripts });

      await page.getByRole("button", { name: "Lista de deseos: Arroz blanco" }).click();
      await expect.poll(() => savedIds(page)).toHaveLength(1);
      await open(page, "/wishlist?page=2");
      await expect(page).toHaveURL(/\/wishlist$/);
      await expect(hearts(page)).toHaveCount(1);
    });

    test("a sold-out product takes an email, and one mail follows its return", { tag: "@drill" }, async ({
      page,
      store,
      allowConsoleError,
    }) => {
      allowConsoleError(/422|409/);
      const name = `Guayaba ${scripts ? "roja" : "blanca"}`;
      const { id } = await publishProduct(store, name, { price: 200, stock: 0 });
      const { email } = await signIn(page);
      await open(page, `/products/${name.toLowerCase().replace(" ", "-")}`);
      const field = page.getByRole("main").getByRole("textbox", { name: "Tu correo" });
      const ask = () => page.getByRole("button", { name: "Avísame" }).click();
      await expect(field).toHaveValue(email);
      await field.fill("yanet@");
      await ask();
      await expect(field).toHaveAttribute("aria-invalid", "true");
      await field.fill(email);
      await ask();
      await expect(page.getByText(`Te escribiremos a ${email}`)).toBeVisible();
      await expectAccessible(page, { scripts });

      await setStock(store, id, 3);
      await ask();
      await expect(page.getByRole("button", { name: "Añadir al carrito" })).toBeVisible();
      if (!scripts) return;
      // A page that is still loading would log the store's stop as an error.
      await page.goto("about:blank");
      // Jobs run at start, which saves waiting for this one's turn.
      await store.kill();
      await store.start();
      const subjects = async () => (await store.mailbox(email)).map(({ subject }) => subject);
      await expect.poll(subjects).toContain(`Ya está disponible: ${name}`);
    });
  });
}

test("a heart fills before the store answers, and empties if it never does", async ({
  page,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED/);
  await visit(page, RICE);
  const held = new Promise<Route>((resolve) => void page.route("**/api/wishlist", resolve));
  await hearts(page).first().click();
  await expect(hearts(page, true)).toHaveCount(1);
  await (await held).abort();
  await expect(page.getByText("Error de conexión")).toBeVisible();
  await expect(hearts(page, true)).toHaveCount(0);
});

test("hearts follow login and logout", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  const account = await createAccount(page);
  await callApi(page, "POST", "/api/login", account);
  await callApi(page, "POST", "/api/wishlist", { product_id: 2 });
  await callApi(page, "POST", "/api/logout");

  await visit(page, "/shop");
  await hearts(page).first().click();
  await page.getByRole("banner").getByRole("link", { name: "Lista de deseos" }).click();
  await expect(hearts(page)).toHaveCount(1);

  await page.getByRole("banner").getByRole("link", { name: "Entrar" }).click();
  await page.locator("#login [name=email]").fill(account.email);
  await page.locator("#login [name=password]").fill(account.password);
  await page.locator("#login [name=password]").press("Enter");
  await expect(hearts(page, true)).toHaveCount(2);

  await page.getByRole("banner").getByText("Yanet").click();
  await page.getByRole("button", { name: "Cerrar sesión" }).click();
  await expect(page.getByRole("region", { name: "Lo más vendido" })).toBeVisible();
  await expect(hearts(page, true)).toHaveCount(0);
});
