import type { Page } from "@playwright/test";
import { expectAccessible } from "../../support/accessibility.ts";
import { expect, test } from "../../support/fixtures.ts";
import { publishProduct } from "../../support/products.ts";
import { searchField, visit } from "../../support/shopping.ts";

const names = (page: Page) => page.getByRole("main").getByRole("heading", { level: 3 });
const priceBox = (page: Page, name: string) => page.getByRole("textbox", { name });

/** Other tests add products to the store, so which one comes first is asked of the API. */
async function firstListed(page: Page, query: string) {
  return (await (await page.request.get(`/api/products-for-store?${query}`)).json()).data.data[0].name;
}

function columns(page: Page) {
  return names(page)
    .first()
    .evaluate(
      (name) => getComputedStyle(name.closest("ul") as Element).gridTemplateColumns.split(" ").length,
    );
}

test("pages hold 10 products, with a window of 5 numbers", async ({ page }) => {
  await visit(page, "/shop?page=5");
  await expect(names(page)).toHaveCount(10);
  await expect(page.getByText(/^41–50 de \d+ productos$/)).toBeVisible();
  const pages = page.getByRole("navigation", { name: "Páginas" });
  await expect(pages).toHaveText(/^Ver másAnterior1…34567…\d+Siguiente$/);
  await expectAccessible(page);
  await pages.getByRole("link", { name: "Siguiente" }).click();
  await expect(page.getByText(/^51–60 de/)).toBeVisible();
});

test("'Ver más' adds one page for two taps, can be retried, and outlasts Back and a reload", async ({
  page,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED/);
  const more = page.getByRole("link", { name: "Ver más" });
  const position = () => page.evaluate(() => scrollY);
  await visit(page, "/shop");
  await page.route("/api/products-for-store?*", (route) => route.abort());
  await more.click();
  await expect(page.getByText("No se pudieron cargar más productos")).toBeVisible();
  await expect(names(page)).toHaveCount(10);
  await page.unrouteAll();

  const asked: string[] = [];
  page.on(
    "request",
    (request) => request.url().includes("for-store?") && asked.push(new URL(request.url()).search),
  );
  const before = await position();
  await more.evaluate((link: HTMLElement) => [link.click(), link.click()]);
  await expect(page.getByText(/^1–20 de/)).toBeVisible();
  await expect(names(page).nth(10).getByRole("link")).toBeFocused();
  expect(await position()).toBe(before);
  expect([...new Set(asked)]).toEqual(["?page=2&per_page=10"]);

  const shown = await names(page).allInnerTexts();
  expect(new Set(shown).size).toBe(20);
  await names(page).last().scrollIntoViewIfNeeded();
  const last = await position();
  await names(page).last().getByRole("link").press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).not.toHaveText("Todos los productos");
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await expect(names(page)).toHaveText(shown);
    await expect.poll(position).toBe(last);
  }
});

test("a page past the end and a bad filter say what is wrong", async ({ page, allowConsoleError }) => {
  allowConsoleError(/422/);
  await visit(page, "/shop?page=99");
  await expect(page.getByText(/La página 99 no existe: la última es la \d+/)).toBeVisible();
  await page.getByRole("link", { name: "Ir a la primera página" }).click();
  await expect(names(page)).toHaveCount(10);

  await visit(page, "/shop?min=barato");
  await expect(page.getByText("min: Debe ser un número entero.")).toBeVisible();
  await visit(page, "/shop?search=a%00b");
  await expect(page.getByText(/carácter invisible/)).toBeVisible();
});

test("search sets real matches apart from looser ones", async ({ page }) => {
  await visit(page, "/shop?search=HIGADO+de+res");
  const loose = page.getByRole("region", { name: "Te puede interesar" });
  await expect(names(page).first()).toHaveText("Hígado de res 1 lb");
  await expect(loose).toContainText("Picadillo de res");
  await expect(loose).not.toContainText("Hígado de res");

  await visit(page, "/shop?search=detergente+para+gatos");
  await expect(page.getByText("No hay coincidencias exactas")).toBeVisible();
  await expect(loose).toContainText("Detergente en polvo");
  await expectAccessible(page);

  await visit(page, "/shop?search=xilofono");
  await expect(page.getByRole("heading", { name: "No encontramos productos" })).toBeVisible();
});

test("a list too short for the view toggle still has its title above the filters", async ({ page }) => {
  await visit(page, "/shop?min=5390&max=5390");
  await expect(page.getByRole("main").getByRole("status").first()).toContainText(/de 1 producto/);
  expect((await page.getByRole("heading", { level: 1 }).boundingBox())?.width).toBeGreaterThan(300);
});

test("choosing the selected category again deselects it", async ({ page }) => {
  await visit(page, "/");
  const meat = page.getByRole("navigation", { name: "Categorías" }).getByRole("link", { name: "Carnes" });
  await meat.click();
  await expect(page).toHaveURL(/\/shop\?category=\d+$/);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Carnes");
  await meat.click();
  await expect(page).toHaveURL("/shop");
});

test.describe("on a wide screen", () => {
  test.use({ viewport: { width: 1280, height: 800 } });

  test("the header searches within a category, and sends no empty value", async ({ page }) => {
    await visit(page, "/");
    const call = page.waitForRequest(/products-for-store/);
    await searchField(page).fill("   ");
    await searchField(page).press("Enter");
    expect(new URL((await call).url()).search).toBe("?page=1&per_page=10");

    await expect(page).toHaveURL("/shop");
    await searchField(page).fill("piña");
    await page.getByRole("combobox", { name: "Categoría" }).selectOption("Bebidas");
    await page.getByRole("button", { name: "Buscar", exact: true }).click();
    await expect(names(page)).toHaveText(["Jugo de piña 1 L"]);
    await page.getByRole("banner").getByRole("link", { name: "Jabita" }).click();
    await expect(searchField(page)).toHaveValue("");
  });

  test("the grid has 4 columns, and 2 as a list or up to 768 px; the toggle needs 4 products", async ({
    page,
    store,
  }) => {
    await visit(page, "/shop");
    expect(await columns(page)).toBe(4);
    await page.getByRole("link", { name: "Ver en lista" }).click();
    await expect.poll(() => columns(page)).toBe(2);
    await page.getByRole("link", { name: "Ver en cuadrícula" }).click();
    await page.setViewportSize({ width: 769, height: 800 });
    await expect.poll(() => columns(page)).toBe(4);
    await page.setViewportSize({ width: 768, height: 800 });
    await expect.poll(() => columns(page)).toBe(2);

    for (const number of [1, 2, 3, 4])
      await publishProduct(store, `Zunzuncito ${number}`, { price: number * 100 });
    await visit(page, "/shop?search=zunzuncito");
    await expect(names(page)).toHaveCount(4);
    await expect(page.getByRole("link", { name: "Ver en lista" })).toBeVisible();
    await visit(page, "/shop?search=zunzuncito&max=300");
    await expect(names(page)).toHaveCount(3);
    await expect(page.getByRole("link", { name: "Ver en lista" })).toBeHidden();
  });

  test("the price thumbs stay 10 apart", async ({ page }) => {
    await visit(page, "/shop?max=500");
    await page.getByRole("slider", { name: "Precio mínimo" }).press("End");
    await expect(page.getByRole("slider", { name: "Precio mínimo" })).toHaveAttribute(
      "aria-valuetext",
      "$4.90",
    );
    await expect(priceBox(page, "Desde")).toHaveValue("4.90");
  });

  test("Back restores the price range, the order, the page and the scroll", async ({ page }) => {
    await visit(page, "/shop");
    await priceBox(page, "Hasta").fill("10");
    await page.getByRole("button", { name: "Filtrar" }).click();
    await expect(page.getByRole("link", { name: "Quitar el filtro" })).toBeVisible();
    await page.getByRole("combobox", { name: "Ordenar por" }).selectOption("Más caros");
    await expect(names(page).first()).toHaveText(await firstListed(page, "order=expensive&max=1000"));
    await page.getByRole("link", { name: "Página 3" }).click();
    await expect(page.getByText(/^21–30 de/)).toBeVisible();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
    const shown = await names(page).allInnerTexts();

    await names(page).last().scrollIntoViewIfNeeded();
    const position = await page.evaluate(() => scrollY);
    expect(position).toBeGreaterThan(0);
    await names(page).last().getByRole("link").press("Enter");
    await expect(page).toHaveURL(/\/products\//);
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);

    await page.goBack();
    await expect(names(page)).toHaveText(shown);
    await expect(page.getByRole("slider", { name: "Precio máximo" })).toHaveAttribute(
      "aria-valuetext",
      "$10.00",
    );
    await expect(page.getByRole("combobox", { name: "Ordenar por" })).toHaveValue("expensive");
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(position);
  });
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("more products, typed prices, filters, sorting and the gallery still work", async ({ page }) => {
    await page.goto("/shop");
    await page.getByRole("link", { name: "Ver más" }).click();
    await expect(names(page)).toHaveCount(20);
    await expect(names(page).nth(10)).toBeInViewport();

    await page.locator("summary", { hasText: "Precio" }).click();
    await expect(page.getByRole("slider")).toHaveCount(0);
    await priceBox(page, "Desde").fill("1,50");
    await priceBox(page, "Hasta").fill("cuatro");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toContainText("Escribe el precio en números");
    await priceBox(page, "Hasta").fill("4");
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL("/shop?min=150&max=400");
    await page.getByRole("link", { name: "En oferta" }).click();
    await expect(page).toHaveURL("/shop?min=150&max=400&on_sale=1");
    await expect(names(page).filter({ hasText: "Café molido 250 g" })).toBeVisible();
    await expect(names(page).filter({ hasText: "Arroz blanco 1 kg" })).toBeHidden();

    await page.goto("/shop");
    await page.getByRole("combobox", { name: "Ordenar por" }).selectOption("Más baratos");
    await page.getByRole("button", { name: "Ordenar" }).click();
    await expect(names(page).first()).toHaveText(await firstListed(page, "order=cheapest"));

    await page.goto("/products/arroz-blanco-1-kg");
    const picture = page.getByRole("img", { name: "Arroz blanco 1 kg" });
    const first = await picture.getAttribute("src");
    await page.getByRole("link", { name: "Foto 2" }).click();
    await expect(picture).not.toHaveAttribute("src", first ?? "");
  });
});

test("a product shows its reduction and a ready WhatsApp message; a sold-out one cannot be added", async ({
  page,
}) => {
  await visit(page, "/products/cafe-molido-250-g");
  await expect(page.getByText("$3.60 USD Antes: $4.50−20%")).toBeVisible();
  const ask = new URL((await page.getByRole("link", { name: /WhatsApp/ }).getAttribute("href")) ?? "");
  expect(ask.origin + ask.pathname).toBe("https://wa.me/5351234567");
  expect(ask.searchParams.get("text")).toContain("Café molido 250 g");

  await visit(page, "/products/picadillo-de-res-1-lb");
  await expect(page.getByText("Agotado")).toBeVisible();
  await expect(page.getByRole("button", { name: "Añadir al carrito" })).toBeHidden();
});
