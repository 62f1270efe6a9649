import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { expect, test } from "@playwright/test";
import { sayInLine } from "../../../src/cli/serve/in-line.ts";

const FORM = `<meta charset="utf-8"><form method="post" action="/checkout">
  <textarea name="notes"></textarea><input type="hidden" name="submit" value="1"><button>Pedir</button></form>`;
const TYPED = 'Toca fuerte,\n"el timbre" </form><script>no suena & ya';

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "with scripts off", () => {
    test.use({ javaScriptEnabled, locale: "es-CU" });

    test("a page that is in line comes by itself, and a form is sent again whole, with its ticket", async ({
      page,
    }) => {
      const toldToWait = new Set<string | undefined>();
      const posted: { fields: object; cookie?: string }[] = [];
      const server = createServer(async (request, response) => {
        const { url, method, headers } = request;
        if (url === "/favicon.ico") return response.end();
        if (!toldToWait.has(url)) return toldToWait.add(url) && sayInLine(request, response, 1);
        response.setHeader("Content-Type", "text/html");
        if (method === "GET") return response.end(FORM);
        posted.push({
          fields: Object.fromEntries(new URLSearchParams(await text(request))),
          cookie: headers.cookie,
        });
        response.end("Listo");
      }).listen(0, "127.0.0.1");
      await once(server, "listening");
      try {
        await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/cart`);
        await page.getByRole("textbox").fill(TYPED);
        await page.getByRole("button", { name: "Pedir" }).click();
        if (!javaScriptEnabled) await page.getByRole("button", { name: "Seguir" }).click();
        await page.getByText("Listo").waitFor();
        expect([...toldToWait]).toEqual(["/cart", "/checkout"]);
        const fields = { notes: TYPED.replace("\n", "\r\n"), submit: "1" };
        expect(posted).toEqual([{ fields, cookie: expect.stringContaining("in-line=1.") }]);
      } finally {
        server.close().closeAllConnections();
      }
    });
  });
}
