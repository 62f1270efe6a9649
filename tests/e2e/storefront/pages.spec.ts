import type { Page } from "@playwright/test";
import sharp from "sharp";
import { expectAccessible } from "../../support/accessibility.ts";
import { expect, test } from "../../support/fixtures.ts";
import { followInFooter } from "../../support/footer.ts";
import { publishProduct } from "../../support/products.ts";
import { callApi, visit } from "../../support/shopping.ts";

const footer = (page: Page) => page.getByRole("contentinfo");
const main = (page: Page) => page.getByRole("main");
const openGraph = (page: Page, name: string) => page.locator(`head meta[property="og:${name}"]`);
const canonical = (page: Page) => page.locator("head link[rel=canonical]");

async function signUp(page: Page, email: string): Promise<void> {
  await footer(page).getByLabel("Recibe nuestras ofertas").fill(email);
  await footer(page).getByRole("button", { name: "Suscribirme" }).click();
}

async function productData(page: Page) {
  return JSON.parse((await page.locator('script[type="application/ld+json"]').textContent()) ?? "");
}

test("the footer leads to every page, and the policies have 8 numbered sections", async ({ page, store }) => {
  await visit(page, "/");
  for (const [link, path, title] of [
    ["Preguntas frecuentes", "/faq", "Preguntas frecuentes"],
    ["Envíos", "/shipping-policy", "Política de envíos"],
    ["Devoluciones", "/returns", "Devoluciones"],
    ["Contacto", "/contact", "Contacto"],
    ["Quiénes somos", "/about", "Quiénes somos"],
    ["Términos", "/terms", "Términos y condiciones"],
    ["Política de privacidad", "/privacy-policy", "Política de privacidad"],
  ] as const) {
    await followInFooter(page, link);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await expect(canonical(page)).toHaveAttribute("href", store.url + path);
    await expect(main(page).getByRole("link", { name: "+53 5 1234567" })).toHaveAttribute(
      "href",
      "tel:+5351234567",
    );
    if (path.endsWith("-policy")) {
      await expect(main(page).getByRole("heading", { level: 2 })).toHaveText(
        [1, 2, 3, 4, 5, 6, 7, 8].map((number) => new RegExp(`^${number}\\. `)),
      );
    }
  }
});

test("the newsletter's form names a mistake, survives a dropped connection, and thanks", async ({
  page,
  context,
  store,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 422|ERR_INTERNET_DISCONNECTED/);
  const field = footer(page).getByLabel("Recibe nuestras ofertas");
  await visit(page, "/faq");
  await signUp(page, "ana@");
  await expect(field).toHaveAccessibleDescription(/correo/);
  await expect(field).toHaveAttribute("aria-invalid", "true");
  await expectAccessible(page);

  await context.setOffline(true);
  await signUp(page, "ana@example.com");
  await expect(field).toHaveAccessibleDescription("Algo salió mal. Inténtalo de nuevo.");
  await context.setOffline(false);
  await field.press("Enter");
  await expect(field).toHaveAccessibleDescription(/^¡Gracias!/);
  await expect(page).toHaveURL("/faq");

  await visit(page, (await store.mailbox("ana@example.com"))[0]?.links[0] ?? "");
  await page.getByRole("button", { name: "Confirmar la suscripción" }).click();
  await expect(main(page).getByRole("status")).toHaveText("Listo: ya recibes nuestras ofertas.");
  await expectAccessible(page);
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("one subscribes and leaves, and merely opening a link does neither", { tag: "@long" }, async ({
    page,
    store,
    allowConsoleError,
  }) => {
    allowConsoleError(/status of (404|422)/);
    const mails = (count: number) => store.mailbox("luis@example.com", count);
    await page.goto("/");
    await signUp(page, "luis@example");
    await expect(main(page).getByRole("alert")).toContainText("correo");
    await expect(main(page).getByLabel("Tu correo")).toHaveValue("luis@example");
    await main(page).getByLabel("Tu correo").fill("luis@example.com");
    await main(page).getByRole("button", { name: "Suscribirme" }).click();
    await expect(main(page).getByRole("status")).toContainText("¡Gracias!");

    const confirmLink = (await mails(1))[0]?.links[0] ?? "";
    // From the same browser it would be a repeat, which sends nothing.
    await page.context().clearCookies();
    await page.goto(confirmLink);
    await signUp(page, "luis@example.com");
    expect((await mails(2))[1]?.subject).toBe("Confirma tu suscripción");
    const confirm = async () => {
      await page.goto(confirmLink);
      await page.getByRole("button", { name: "Confirmar la suscripción" }).click();
    };
    await confirm();

    const leaveLink = (await mails(3))[2]?.links[0] ?? "";
    await page.goto(leaveLink);
    await confirm();
    await expect(main(page).getByRole("status")).toContainText("ya recibes");
    await page.goto(leaveLink);
    await page.getByRole("button", { name: "Darme de baja" }).click();
    await expect(main(page).getByRole("status")).toHaveText("Listo: no te mandaremos más ofertas.");
    await confirm();
    await expect(main(page).getByRole("alert")).toContainText("Este enlace ya no sirve");
  });

  test("crawlers get one address for each page, and stay out of searches and private pages", async ({
    page,
    store,
  }) => {
    for (const [path, known] of [
      ["/index-two", "/"],
      ["/shop?page=1&view=list&utm_source=x", "/shop"],
      ["/shop?page=2&category=1", "/shop?category=1&page=2"],
      ["/shop?search=arroz", null],
      ["/shop?category=1&min=100", null],
      ["/cart", null],
    ] as const) {
      await page.goto(path);
      await expect(page.locator("head meta[name=robots][content=noindex]")).toHaveCount(known ? 0 : 1);
      if (known) await expect(canonical(page)).toHaveAttribute("href", store.url + known);
      else await expect(canonical(page)).toHaveCount(0);
    }
    expect(await (await page.request.get("/robots.txt")).text()).toContain("Disallow: /checkout");
    expect(await (await page.request.get("/sitemap.xml")).text()).toContain("/products/arroz-blanco-1-kg<");
  });

  test("a product's link has a preview and an offer", async ({ page, store }) => {
    await page.goto("/");
    const storePicture = await openGraph(page, "image").getAttribute("content");
    await page.goto("/products/arroz-blanco-1-kg?fbclid=1");
    const url = `${store.url}/products/arroz-blanco-1-kg`;
    const data = await productData(page);
    expect(data).toMatchObject({
      "@type": "Product",
      offers: { url, priceCurrency: "USD", availability: "https://schema.org/InStock" },
    });
    await expect(openGraph(page, "url")).toHaveAttribute("content", url);
    await expect(openGraph(page, "title")).toHaveAttribute("content", data.name);
    expect(await openGraph(page, "description").getAttribute("content")).toContain(`$${data.offers.price}`);
    await expect(openGraph(page, "image:width")).toHaveAttribute("content", "1200");
    const picture = await openGraph(page, "image").getAttribute("content");
    expect(picture).not.toBe(storePicture);
    for (const address of [picture, storePicture, `${store.url}/share.jpg`]) {
      const jpeg = await (await fetch(address ?? "")).arrayBuffer();
      expect(await sharp(jpeg).metadata()).toMatchObject({ format: "jpeg", width: 1200, height: 630 });
    }
  });
});

test("a product's name stays text in its structured data, and MLC makes no offer", async ({
  page,
  store,
}) => {
  const name = "Sal </script><h1>fina</h1>";
  await publishProduct(store, name, { price: 250, stock: 0 });
  const { data } = await (
    await page.request.get("/api/products-for-store?order=latest&search=sal+script+fina")
  ).json();
  const path = `/products/${data.data[0].slug}`;
  await visit(page, path);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  expect(await productData(page)).toMatchObject({
    name,
    offers: { price: "2.50", availability: "https://schema.org/OutOfStock" },
  });
  await callApi(page, "POST", "/api/currencies/change-currency", { currency_short_name: "MLC" });
  await visit(page, path);
  expect(await productData(page)).not.toHaveProperty("offers");
});
