import { startSmtpServer } from "#server/testing/smtp-server.ts";
import { expectAccessible } from "../../support/accessibility.ts";
import { follow, press } from "../../support/controls.ts";
import { DoubleTapper } from "../../support/double-taps.ts";
import { test as base, expect } from "../../support/fixtures.ts";
import { RunningStore } from "../../support/running-store.ts";
import {
  cartLink,
  expectPlaced,
  fillCheckout,
  hydrated,
  placeOrder,
  total,
  visit,
} from "../../support/shopping.ts";

const EMAIL = "duena@example.com";

const test = base.extend<{ fresh: { url: string; password: string } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  fresh: async ({}, use) => {
    const store = await RunningStore.createReal(EMAIL);
    const { password } = await store.owner();
    await store.start();
    await use({ url: store.url, password });
    await store.remove();
  },
  baseURL: ({ fresh }, use) => use(fresh.url),
});

test("on a phone, an empty store gets to a delivered, paid order", { tag: "@drill" }, async ({
  page,
  browser,
  fresh,
}) => {
  const tapper = await DoubleTapper.on(page, 400);
  const menu = page.getByRole("navigation", { name: "Secciones" });
  const dialog = page.getByRole("dialog");
  const expectStepsDone = async (steps: number) => {
    await follow(menu, "Hoy");
    await expect(page.getByText(`${steps} de 5 pasos listos`)).toBeVisible();
  };

  await test.step("the empty store shows the text banner, and no demo notice", async () => {
    const visitor = await browser.newPage({ locale: "en-US" });
    await visit(visitor, fresh.url);
    await expect(visitor.getByRole("heading", { name: "Starting at only $250" })).toBeVisible();
    await expect(visitor.getByRole("link", { name: "Shop now" })).toHaveAttribute("href", "/shop");
    await expect(visitor.getByText("Demo store")).toBeHidden();
    await expectAccessible(visitor);
    await visitor.close();
  });

  await test.step("the owner follows the checklist", async () => {
    await visit(page, "/admin");
    await page.locator("#login [name=email]").fill(EMAIL);
    await page.locator("#login [name=password]").fill(fresh.password);
    await page.keyboard.press("Enter");
    await expect(page.getByText("0 de 5 pasos listos")).toBeVisible();
    await expect(page.getByText("La tienda aún no envía correos")).toBeVisible();
    await hydrated(page);
    await expectAccessible(page);

    await follow(page, "Completar: Datos de la tienda");
    await page.getByLabel("Nombre de la tienda").fill("Bodega La Ceiba");
    await page.getByLabel("Teléfono").fill("5 123 4567");
    await press(page, "Guardar");
    await expect(page.getByRole("banner")).toContainText("Bodega La Ceiba");
    await expectStepsDone(1);

    await follow(page, "Cambiar: Moneda principal");
    await tapper.tap(page.getByRole("button", { name: "Usar CUP" }));
    await expect(page.getByRole("button", { name: "Usar USD" })).toBeVisible();
    await expectStepsDone(2);

    await follow(page, "Cambiar: Zona de entrega");
    await follow(page, "Elegir provincias");
    await dialog.getByLabel("La Habana").check();
    await dialog.getByLabel("Precio de la entrega").fill("300");
    await press(dialog, "Guardar");
    await expect(page.getByRole("link", { name: "La Habana" })).toContainText("300.00");
    await expect(page.getByRole("link", { name: "Matanzas" })).not.toContainText("300");
    await expectStepsDone(3);

    await tapper.tap(page.getByRole("button", { name: /Está bien así.*Forma de pago/ }));
    await expect(page.getByText("4 de 5 pasos listos")).toBeVisible();

    await follow(page, "Añadir un producto: Productos");
    await page.getByLabel("Nombre", { exact: true }).fill("Frijol negro, 1 lb");
    await page.getByLabel("Precio (CUP)").fill("420,50");
    await press(page, "Crear producto");
    await expect(page.getByRole("heading", { name: "Frijol negro, 1 lb" })).toBeVisible();
    await expectStepsDone(5);
    await expect(page.getByText(fresh.url)).toBeVisible();
  });

  const reference = await test.step("a shopper buys", async () => {
    const shopper = await browser.newPage({ baseURL: fresh.url });
    await visit(shopper, "/");
    await expect(shopper.getByRole("heading", { name: "Desde solo 420.50 CUP" })).toBeVisible();
    await expect(shopper.getByRole("contentinfo")).not.toContainText("tarjeta");
    await expect(shopper.getByRole("img", { name: "Visa" })).toHaveCount(0);
    await shopper.getByRole("button", { name: "Añadir Frijol negro" }).click();
    await cartLink(shopper).click();
    await follow(shopper, "Continuar con el pedido");
    await fillCheckout(shopper);
    await expect(total(shopper)).toHaveText("720.50 CUP");
    await placeOrder(shopper);
    return expectPlaced(shopper).finally(() => shopper.close());
  });

  await test.step("the owner delivers it and takes the cash", async () => {
    await visit(page, "/admin");
    await expect(page.getByText("pasos listos")).toBeHidden();
    await page.getByRole("link", { name: "Pedidos nuevos" }).click();
    await page.getByRole("link", { name: reference }).click();
    for (const [step, state] of [
      ["Confirmar el pedido", "Confirmado"],
      ["Empezar a preparar", "En preparación"],
      ["Marcar en camino", "En camino"],
      ["Marcar entregado", "Entregado"],
    ] as const) {
      if (state === "Entregado") await follow(page, step);
      await press(page, step);
      // The next button can be on the screen already, and a press during this one is ignored.
      await expect(page.locator("[aria-current=step]")).toContainText(state);
    }
    await follow(page, "Anotar un pago");
    await press(page, "Anotar el pago");
    await expect(page.locator("[data-sum=paid] dd")).toHaveText("720.50 CUP");

    await follow(menu, "Pedidos");
    await follow(page, "Todos");
    await expect(page.getByRole("link", { name: reference })).toContainText(/Entregado.*Pagado/);
    await follow(menu, "Hoy");
    await expect(page.getByRole("main")).toContainText(/Nada pendiente.*720\.50\sCUP/);
  });

  await test.step("the owner sets up mail, and the news that waited goes out", async () => {
    const smtp = await startSmtpServer();
    try {
      await follow(page, "Configurar el correo");
      await page.getByLabel("Dirección desde la que envías").fill("avisos@example.cu");
      await page.getByLabel("Servidor SMTP").fill("127.0.0.1");
      await page.getByLabel("Puerto").fill(new URL(smtp.url).port);
      await page.getByLabel("Usuario").fill("tienda");
      await page.getByLabel("Contraseña").fill("p@ss");
      await press(page, "Probar y guardar");
      await expect(page.getByText("La tienda envía sus correos desde avisos@example.cu.")).toBeVisible();
      await expect
        .poll(() => smtp.received.map(({ subject }) => subject))
        .toContain(`Pedido ${reference}: entregado`);
      await follow(menu, "Hoy");
      await expect(page.getByText("Nada pendiente")).toBeVisible();
      await expect(page.getByText("no envía correos")).toBeHidden();
    } finally {
      await smtp.close();
    }
  });
});
