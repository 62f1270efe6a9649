import sharp from "sharp";
import { expect, test } from "vitest";
import { signedIn } from "#server/testing/accounts.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore();
const PATH = "/api/admin/app-manifest";

test("the back office is an app apart from the store's, with icons of its own, and no copy of it is kept", async () => {
  const { body, headers } = await (await signedIn(store, { role: "staff" })).get(PATH);
  const shop = (await store.visitor().get("/manifest.webmanifest")).body;
  expect(body).toMatchObject({ id: "/admin", start_url: "/admin", scope: "/admin", display: "standalone" });
  expect(body.shortcuts[0]).toEqual({ name: "Vender", url: "/admin/counter" });
  expect(headers.get("Cache-Control")).toBe("private, no-store");
  expect(JSON.stringify(shop)).not.toContain("admin");

  expect(body.icons).toHaveLength(2);
  for (const { src, sizes } of body.icons) {
    expect(JSON.stringify(shop)).not.toContain(src);
    const { width, height } = await sharp(await (await fetch(store.url + src)).arrayBuffer()).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }
});

test("a courier gets no shortcut to what they may not open", async () => {
  expect((await (await signedIn(store, { role: "courier" })).get(PATH)).body.shortcuts).toEqual([]);
});
