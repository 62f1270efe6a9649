import { expectAccessible } from "../../support/accessibility.ts";
import { signIn } from "../../support/accounts.ts";
import { SCRIPT_MODES } from "../../support/depth.ts";
import { expect, test } from "../../support/fixtures.ts";
import { routeOnce } from "../../support/route-once.ts";
import { callApi, expectFields, fillCart, heading, RICE, visit } from "../../support/shopping.ts";

const PERSON = {
  name: "Caridad",
  last_name: "Díaz Soto",
  phone_number: "51234567",
  email: "cary@nauta.cu",
  identifier: "6204",
  address: "Calle 42 <altos>",
};

for (const scripts of SCRIPT_MODES) {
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

const CARY = { ...PERSON, identifier: "62041512334" };

for (const mode of ["scripts", "data saver", "no scripts"]) {
  test.describe(`with ${mode}`, () => {
    test.use({ javaScriptEnabled: mode !== "no scripts" });

    test("a half-filled checkout follows its beneficiary's new address, and their deletion", async ({
      page,
      context,
      store,
    }) => {
      const open = () => visit(page, "/checkout", { scripts: mode === "scripts" });
      if (mode === "data saver")
        await context.addCookies([{ name: "data-saver", value: "on", url: store.url }]);
      await signIn(page);
      const home = { ...CARY, province: "La Habana", municipality: "Cerro" };
      const { data } = (await callApi(page, "POST", "/api/beneficiaries", home)) as { data: { id: number } };
      await fillCart(page, { [RICE]: 1 });
      await open();
      await page.getByRole("button", { name: /^Caridad/ }).click();
      await expectFields(page, { municipality: "Cerro" });

      const moved = { municipality: "Cotorro", address: "Mudada 99" };
      await callApi(page, "PUT", `/api/beneficiaries/${data.id}`, { ...home, ...moved });
      await open();
      await expectFields(page, { ...moved, beneficiary_id: String(data.id) });
      await callApi(page, "DELETE", `/api/beneficiaries/${data.id}`);
      await open();
      await expectFields(page, { address: "", beneficiary_id: "" });
    });
  });
}

test("a new beneficiary outlasts an ended session, and a lost reply and a correction save one", async ({
  page,
  context,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED/);
  const field = (name: string) => page.getByRole("main").locator(`[name=${name}]`);
  const save = () => page.getByRole("button", { name: "Guardar" }).click();
  const account = await signIn(page);
  await visit(page, "/beneficiaries?edit=new");
  for (const [name, value] of Object.entries(CARY)) await field(name).fill(value);
  await context.clearCookies({ name: /^(session|signed-in)$/ });
  await visit(page, "/cart");
  await callApi(page, "POST", "/api/login", account);
  await visit(page, "/beneficiaries?edit=new");
  await expect(field("identifier")).toHaveValue(CARY.identifier);

  await routeOnce(page, "**/api/beneficiaries", (route) => route.fetch().then(() => route.abort()));
  await save();
  await expect(page.getByRole("alert")).toBeVisible();
  await field("address").fill("Calle 44");
  await save();
  await expect(page.getByRole("main").getByRole("listitem")).toHaveText([/Calle 44/]);
});
