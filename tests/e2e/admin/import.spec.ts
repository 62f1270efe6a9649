import { readFile } from "node:fs/promises";
import { expectAccessible } from "../../support/accessibility.ts";
import { press } from "../../support/controls.ts";
import { expect, test } from "../../support/fixtures.ts";
import { openAdmin } from "../../support/merchant.ts";
import { publishProduct } from "../../support/products.ts";
import { routeOnce } from "../../support/route-once.ts";

test("a file survives a dropped connection, is previewed, and imports its good rows", {
  tag: "@long",
}, async ({ page, store, allowConsoleError }) => {
  await publishProduct(store, "Chícharo importado", { sku: "IMP-1", price: 100 });
  await openAdmin(page, store, "/admin/import");
  allowConsoleError(/ERR_/);
  await routeOnce(page, "**/parts/0", (route) => route.abort());
  const rows = [
    "código;nombre;vale",
    "IMP-1;Chícharo importado;1,50",
    "IMP-2;Garbanzo importado;2",
    "IMP-3;Haba;caro",
  ];
  await page.getByLabel("Elegir archivo").setInputFiles({
    name: "granos.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(rows.join("\r\n") + "\r\n".repeat(200), "latin1"),
  });

  await page.getByLabel("vale", { exact: true }).selectOption("Precio");
  await press(page, "Leer con estas columnas");
  await expect(page.getByText("vale → Precio")).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: "Fila 4 · Columna «vale»" })).toContainText(
    "No es un número.",
  );
  allowConsoleError(/status of 422/);
  await page.getByRole("link", { name: "Con cambios (1)" }).click();
  await expect(page.getByRole("listitem").filter({ hasText: "Chícharo" })).toContainText(
    "Precio: 1.00 → 1.50",
  );
  await expectAccessible(page);

  await press(page, "Importar 2 productos");
  await expect(page.getByText("Corrige el archivo, o marca que se omitan.").first()).toBeVisible();
  await page.getByLabel("Omitir las filas con errores").check();
  await press(page, "Importar 2 productos");
  await expect(page.getByText("Importación terminada.")).toBeVisible();

  await page.getByRole("main").getByRole("link", { name: "Importar y exportar" }).click();
  await expect(page.getByRole("link", { name: /granos.csv/ })).toContainText("Importado");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Productos en CSV" }).click();
  const exported = await readFile(await (await download).path(), "utf8");
  expect(exported).toMatch(/IMP-1,Chícharo importado,,1.50.*\nIMP-2,Garbanzo importado,,2.00/);
});
