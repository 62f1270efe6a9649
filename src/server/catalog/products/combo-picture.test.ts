import { readdir } from "node:fs/promises";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { PLACEHOLDER_PICTURE, pictureUrl, sharePictureUrl } from "#domain/catalog/pictures.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { addProduct, changeProduct } from "#server/testing/fixtures.ts";
import { plainPicture } from "#server/testing/pictures.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore();
const staff = await signedIn(store, { role: "staff" });

const pictured = async (colour: string) => ({
  pictures: [{ id: await store.media.save(await plainPicture(colour)) }],
});
const imageOf = async ({ slug }: { slug: string }): Promise<string> =>
  (await store.visitor().get(`/api/products-for-store/${slug}`)).body.data.images[0];

/** The strongest channel in the middle of the picture's left half, and of its right. */
async function halvesOf(url: string): Promise<string[]> {
  const picture = await (await fetch(store.url + url)).arrayBuffer();
  const pixels = await sharp(picture).resize(2, 1, { fit: "fill" }).removeAlpha().raw().toBuffer();
  return [[...pixels.subarray(0, 3)], [...pixels.subarray(3)]].map((half) =>
    "rgb".charAt(half.indexOf(Math.max(...half))),
  );
}

test("a combo's picture follows its parts, and gives way to the merchant's own", async () => {
  const rice = await addProduct(store, "Arroz", await pictured("#f00"));
  const oil = await addProduct(store, "Aceite", await pictured("#00f"));
  const salt = await addProduct(store, "Sal");
  const combo = await addProduct(store, "Combo", { parts: [[salt, 1]] });
  expect(await imageOf(combo)).toBe(PLACEHOLDER_PICTURE);

  await changeProduct(store, combo, {
    parts: [
      [rice, 1],
      [salt, 1],
      [oil, 2],
    ],
  });
  const image = await imageOf(combo);
  expect(await halvesOf(image)).toEqual(["r", "b"]);
  expect((await fetch(store.url + sharePictureUrl(image))).status).toBe(200);
  expect((await staff.get(`/api/admin/products/${combo.id}`)).body.data).toMatchObject({
    image,
    pictures: [],
  });

  await changeProduct(store, oil, await pictured("#0f0"));
  expect(await halvesOf(await imageOf(combo))).toEqual(["r", "g"]);
  await changeProduct(store, combo, await pictured("#00f"));
  expect(await halvesOf(await imageOf(combo))).toEqual(["b", "b"]);
});

test("an address that no combo has makes nothing", async () => {
  const files = () => readdir(join(store.config.dataDir, "cache", "media")).catch(() => []);
  const before = await files();
  expect((await fetch(store.url + pictureUrl("0123456789abcdef"))).status).toBe(404);
  expect(await files()).toEqual(before);
});
