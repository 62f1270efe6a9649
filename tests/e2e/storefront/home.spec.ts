import type { Locator } from "@playwright/test";
import { expect, test } from "../../support/fixtures.ts";
import { visit } from "../../support/shopping.ts";

function slidesInView(carousel: Locator) {
  return carousel.getByRole("list").evaluate((track) => {
    const edge = track.getBoundingClientRect().right + 1;
    return [...track.children].filter((slide) => slide.getBoundingClientRect().right <= edge).length;
  });
}

test("the home page features the best seller, discounts, trends and benefits", async ({ page }) => {
  const [best] = (await (await page.request.get("/api/metrics/products/most-sold")).json()).data;
  await visit(page, "/index-two");
  await expect(page.locator(`#best-${best.id}`)).toContainText("El más vendido");

  const discounts = page.getByRole("region", { name: "Descuentos activos" }).getByRole("listitem");
  await expect(discounts).toContainText([
    /^En el carrito.*Compra mínima: \$40\.00/,
    /^En el carrito/,
    /^En productos/,
    /^General/,
  ]);
  await expect(discounts.last()).not.toContainText("Compra mínima");
  await expect(page.getByRole("contentinfo").getByRole("img", { name: "Visa" })).toBeVisible();
  await expect(page.getByText("Tendencia", { exact: true })).toHaveCount(1);
  const cards = await page.getByRole("main").getByRole("heading", { level: 3 }).allTextContents();
  expect(cards.filter((name) => cards.filter((other) => other === name).length > 2)).toEqual([]);
  await expect(page.getByRole("region", { name: "Combos" }).getByRole("listitem")).toHaveCount(4);
  await expect(page.getByRole("region", { name: "Lo de siempre" })).toHaveCount(0);
  await expect(page.getByRole("list", { name: "Por qué comprar aquí" }).getByRole("listitem")).toHaveCount(4);

  await page.setViewportSize({ width: 360, height: 740 });
  await expect(page.getByRole("link", { name: "Pega tu lista" })).toBeInViewport({ ratio: 1 });
  await page.getByRole("region", { name: "Categorías" }).getByRole("link", { name: "Bebidas" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Bebidas");
});

test("best sellers show 4 slides, 3 up to 1199 px and 2 up to 575 px", async ({ page }) => {
  await visit(page, "/");
  for (const [width, slides] of Object.entries({ 1200: 4, 1199: 3, 576: 3, 575: 2 })) {
    await page.setViewportSize({ width: Number(width), height: 800 });
    await expect.poll(() => slidesInView(page.getByRole("region", { name: "Lo más vendido" }))).toBe(slides);
  }
});

test("related products show up to 5 slides, and wrap around", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await visit(page, "/products/arroz-blanco-1-kg");
  const related = page.getByRole("region", { name: "Productos relacionados" });
  expect(await slidesInView(related)).toBe(5);
  await related.getByRole("button", { name: "Anterior" }).click();
  await expect.poll(() => slidesInView(related)).toBe(8);
  await related.getByRole("button", { name: "Siguiente" }).click();
  await expect.poll(() => slidesInView(related)).toBe(5);
});

test("4 related products stop at their ends, and 5 wrap around", async ({ page }) => {
  const { data } = await (await page.request.get("/api/products-for-store/arroz-blanco-1-kg/related")).json();
  const related = page.getByRole("region", { name: "Productos relacionados" });
  for (const [count, reached] of [
    [4, 3],
    [5, 5],
  ]) {
    await page.route("/api/products-for-store/*/related", (route) =>
      route.fulfill({ json: { data: data.slice(0, count) } }),
    );
    await visit(page, "/shop?search=arroz");
    await page.getByRole("link", { name: "Arroz blanco 1 kg" }).click();
    await related.getByRole("button", { name: "Anterior" }).click();
    // From the start this moves one slide on. Had the row wrapped, it would go back to the start.
    if (count === 4) await related.getByRole("button", { name: "Siguiente" }).click();
    await expect.poll(() => slidesInView(related)).toBe(reached);
  }
});

test("banners fade for 1 s every 5 s until paused, and discounts move on too", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install({ time: 0 });
  await visit(page, "/");
  await page.clock.pauseAt(3_600_000);
  const banners = page.getByRole("region", { name: "Destacados" });
  const dot = (position: number) => banners.getByRole("button", { name: `Ver el anuncio ${position}` });
  await banners.getByRole("button", { name: "Pausar" }).click();
  await dot(1).click();
  await page.clock.runFor(5000);
  await expect(dot(1)).toHaveAttribute("aria-current", "true");
  // Checked now, before they have had time to come round to the start.
  const discounts = page.getByRole("list", { name: "Descuentos activos" });
  await expect.poll(() => discounts.evaluate((track) => track.scrollLeft)).toBeGreaterThan(0);

  await banners.getByRole("button", { name: "Reanudar" }).click();
  await page.clock.runFor(4999);
  await expect(dot(1)).toHaveAttribute("aria-current", "true");
  await page.clock.runFor(1);
  await expect(dot(2)).toHaveAttribute("aria-current", "true");
  await expect(banners.locator("[data-current=true]")).toHaveCSS("transition-duration", "1s, 1s");
});

test("a block that fails shows why, and the rest of the page stands", async ({ page, allowConsoleError }) => {
  allowConsoleError(/ERR_FAILED|500/);
  const openHome = async () => {
    await visit(page, "/cart");
    await page.getByRole("banner").getByRole("link", { name: "Jabita" }).click();
  };
  await page.route("/api/metrics/products/{most-sold,trending}", (route) => route.abort());
  await openHome();
  await expect(page.getByRole("alert")).toHaveText([
    "No se pudieron cargar los productos más vendidos",
    "No se pudieron cargar las tendencias",
  ]);
  await expect(page.getByText("Jaba llena")).toBeVisible();

  await page.route("**/most-sold", (route) =>
    route.fulfill({ status: 500, json: { message: "Sin corriente" } }),
  );
  await page.route("**/trending", (route) => route.fulfill({ json: { data: [] } }));
  await openHome();
  await expect(page.getByRole("alert")).toHaveText("Sin corriente");
  await expect(page.getByText("Aún no hay productos en tendencia.")).toBeVisible();
});
