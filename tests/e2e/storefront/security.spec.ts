import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { expect, test } from "../../support/fixtures.ts";
import { asMerchant, openAdmin } from "../../support/merchant.ts";
import { callApi, hydrated, orderCart, visit } from "../../support/shopping.ts";

test("markup that got into a page runs no script and brings no styles, while the page's own do", async ({
  page,
  allowConsoleError,
}) => {
  allowConsoleError(/Content Security Policy/);
  const intruder = `<script>document.body.dataset.ran = "script"</script>
    <svg onload="document.body.dataset.ran = 'handler'"></svg><style>body { display: none }</style>`;
  await page.route("/cart", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace("</body>", `${intruder}</body>`) });
  });
  await page.addInitScript(() => {
    const refused: string[] = [];
    Object.assign(window, { refused });
    addEventListener("securitypolicyviolation", (event) => refused.push(event.effectiveDirective));
  });
  await page.goto("/cart");
  await hydrated(page);

  await expect(page.locator("body")).toBeVisible();
  await expect(page.locator("body")).not.toHaveAttribute("data-ran");
  expect(new Set(await page.evaluate<string[]>("refused"))).toEqual(
    new Set(["script-src-elem", "script-src-attr", "style-src-elem"]),
  );
});

/** Holds an element to look for, since the policy would keep an injected script from showing itself. */
const oddText = (who: string): string => `=1+1 "${who}" 'x' </script><!--<b id=injected>&amp;`;

test("markup, quotes, line breaks and formulas from an import, a merchant and a shopper stay text", {
  tag: "@long",
}, async ({ page, store }) => {
  const [imported, typed, buyer] = [oddText("importado"), oddText("tecleado"), oddText("Yanet")];
  await store.importCsv(stringify([{ sku: "ODD-1", name: imported, price: "2.50" }], { header: true }));
  await asMerchant(store, "POST", "/products", { name: { es: typed }, price: 300, is_published: true });

  async function expectText(...texts: string[]): Promise<void> {
    for (const text of texts) await expect(page.getByRole("main")).toContainText(text);
    await expect(page.locator("#injected")).toHaveCount(0);
  }

  for (const [search, name] of Object.entries({ importado: imported, tecleado: typed })) {
    const found = await (await page.request.get(`/api/products-for-store?search=${search}`)).json();
    const [{ id, slug }] = found.data.data;
    // It is hydrated, so the data within its scripts was read whole.
    await visit(page, `/products/${slug}`);
    await expectText(name);
    const jsonLd = await page.locator('script[type="application/ld+json"]').textContent();
    expect(JSON.parse(jsonLd ?? "")).toMatchObject({ name });
    await callApi(page, "POST", "/api/cart-items", { product_id: id, quantity: 1 });
  }

  const email = "odd-text@example.com";
  const [name, address] = [`${buyer}\r\nBcc: other@example.com`, `@SUM(1)\n${buyer}`];
  const { order_url, payform } = await orderCart(page, { email, name, beneficiary_name: name, address });
  await visit(page, order_url);
  await expectText(imported, typed, buyer);
  await openAdmin(page, store, `/admin/orders/${payform.transaction.id}`);
  await expectText(imported, typed, buyer);

  const [mail] = await store.mailbox(email);
  expect(mail?.to).toEqual([email]);
  expect(mail?.headers).not.toHaveProperty("bcc");
  for (const text of [imported, typed, buyer]) expect(mail?.text).toContain(text);
  expect(mail?.html).not.toMatch(/<\/script>|<b id/);

  for (const [sheet, text] of Object.entries({ orders: buyer, products: typed })) {
    const file = await page.request.get(`/api/admin/exports/${sheet}`);
    expect(file.headers()["content-disposition"]).toMatch(/^attachment; filename="[\w-]+\.csv"$/);
    const cells = parse(await file.text(), { bom: true }).flat();
    expect(cells.filter((cell) => cell.startsWith(`'${text}`))).not.toEqual([]);
    expect(cells.filter((cell) => /^\s*[=@]/.test(cell))).toEqual([]);
  }
});
