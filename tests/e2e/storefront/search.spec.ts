import { expectAccessible } from "../../support/accessibility.ts";
import { expect, test } from "../../support/fixtures.ts";
import { openAdmin } from "../../support/merchant.ts";
import { searchField, visit } from "../../support/shopping.ts";

test("suggestions load on first focus, and follow the keyboard", async ({ page }) => {
  const scripts: string[] = [];
  page.on("request", (request) => scripts.push(request.url()));
  await visit(page, "/shop");
  const field = page.getByRole("combobox", { name: "Buscar productos" });
  const options = page.getByRole("listbox", { name: "Sugerencias" }).getByRole("option");
  await expect(field).toHaveAttribute("aria-expanded", "false");
  expect(scripts.join()).not.toContain("suggestion-list");

  await field.fill("frigoles");
  await expect(options).toHaveText(["Frijoles negros 2 lb", "Frijoles colorados 2 lb", "Combo familiar"]);
  expect(scripts.join()).toContain("suggestion-list");
  await expect(page.getByText("3 sugerencias")).toHaveAttribute("aria-live", "polite");
  await field.press("Escape");
  await expect(field).toHaveAttribute("aria-expanded", "false");
  await expect(field).toHaveValue("frigoles");

  await field.press("ArrowDown");
  await expect(options).toHaveCount(3);
  await field.press("ArrowUp");
  await expect(options.last()).toHaveAttribute("aria-selected", "true");
  await expect(field).toHaveAttribute(
    "aria-activedescendant",
    (await options.last().getAttribute("id")) ?? "",
  );
  await expectAccessible(page);
  await field.press("Enter");
  await expect(page).toHaveURL("/products/combo-familiar");
  await expect(options).toHaveCount(0);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("the overlay drops a late answer, and a tap opens the product", async ({ page }) => {
    await visit(page, "/shop");
    const held = new Promise<() => Promise<void>>((resolve) => {
      void page.route("**/suggestions?search=arroz", (route) => resolve(() => route.continue()));
    });
    await page.evaluate(() => scrollTo(0, 600));
    await searchField(page).tap();
    await searchField(page).fill("arroz");
    const release = await held;
    await searchField(page).fill("miel de avejas");
    const options = page.getByRole("listbox").getByRole("option");
    await expect(options).toHaveText(["Miel de abejas 350 g"]);
    await Promise.all([
      page.waitForEvent("requestfinished", (call) => call.url().endsWith("=arroz")),
      release(),
    ]);
    await options.tap();
    await expect(page).toHaveURL("/products/miel-de-abejas-350-g");
  });
});

test("a search that found nothing becomes a synonym, or is dismissed", async ({ page, store }) => {
  for (const text of ["chiringuito", "chiringuito", "velocípedo"])
    await page.request.get(`/api/products-for-store?search=${text}`);
  await openAdmin(page, store, "/admin/settings/searches");
  const row = (text: string) => page.getByRole("listitem").filter({ hasText: text });
  await expect(row("chiringuito")).toContainText("2 veces");
  await page.getByRole("link", { name: "Descartar: velocípedo" }).click();
  await page.getByRole("button", { name: "Descartar" }).click();
  await expect(row("velocípedo")).toHaveCount(0);
  await page.getByRole("link", { name: "Añadir sinónimo: chiringuito" }).click();
  await page.getByLabel("¿Cómo se llama «chiringuito» en tu tienda?").fill("malta");
  await page.getByRole("button", { name: "Guardar sinónimo" }).click();
  await expect(row("chiringuito")).toHaveCount(0);
});
