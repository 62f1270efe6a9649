import { expect, test } from "./support/fixtures.ts";
import { hydrated } from "./support/shopping.ts";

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
