import { expectAccessible } from "./support/accessibility.ts";
import { signIn } from "./support/accounts.ts";
import { expect, test } from "./support/fixtures.ts";
import { heading, visit } from "./support/shopping.ts";

const PERSON = {
  name: "Caridad",
  last_name: "Díaz Soto",
  phone_number: "51234567",
  email: "cary@nauta.cu",
  identifier: "6204",
  address: "Calle 42 <altos>",
};

for (const scripts of [true, false]) {
  test.describe(`with scripts ${scripts ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled: scripts });

    test("a user edits their name, and adds, edits and deletes a beneficiary with an address", async ({
      page,
      allowConsoleError,
    }) => {
      allowConsoleError(/422/);
      const field = (name: string) => page.getByRole("main").locator(`[name=${name}]`);
      const save = () => page.getByRole("button", { name: "Guardar" }).click();
      await page.goto("/beneficiaries");
      await expect(page).toHaveURL("/login?return_to=%2Fbeneficiaries");
      await signIn(page);
      await visit(page, "/profile", { scripts });
      await field("name").fill("Yanet María Pérez García");
      await field("last_name").fill("Pérez García");
      await save();
      await expect(field("name")).toHaveValue("Yanet María");

      await page.getByRole("link", { name: "Ver y editar" }).click();
      await page.getByRole("link", { name: "Añadir beneficiario" }).click();
      await expect(heading(page)).toHaveText("Añadir beneficiario");
      for (const [name, value] of Object.entries(PERSON)) await field(name).fill(value);
      await field("place").selectOption("La Habana|Playa");
      if (scripts) await visit(page, page.url());
      await save();
      await expect(field("identifier")).toHaveAttribute("aria-invalid", "true");
      await field("identifier").fill("62041512334");
      await save();
      const row = page.getByRole("listitem").filter({ hasText: "Caridad Díaz Soto" });
      await expect(row).toContainText("Calle 42 <altos>, Playa, La Habana");
      if (scripts) await expectAccessible(page);

      await row.getByRole("link", { name: "Editar" }).click();
      await field("place").selectOption("Matanzas|Cárdenas");
      await field("address").fill("");
      await save();
      await expect(row.getByText("Cárdenas, Matanzas", { exact: true })).toBeVisible();

      await row.getByRole("link", { name: "Eliminar" }).click();
      await page.getByRole("dialog").getByRole("button", { name: "Eliminar" }).click();
      await expect(heading(page)).toHaveText("Aún no tienes beneficiarios");
    });
  });
}
