import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import sharp, { type Sharp } from "sharp";
import { expect, test } from "vitest";
import { PICTURE_WIDTHS, pictureUrl } from "#domain/catalog/pictures.ts";
import { startTestStore } from "../../testing/test-store.ts";
import { UnreadablePicture } from "./media-store.ts";

const store = await startTestStore();

const plain = (width: number, height: number, background = "orange") =>
  sharp({ create: { width, height, channels: 3, background } });
const original = (id: string) => readFile(join(store.config.dataDir, "media", `${id}.webp`));

async function served(id: string, width: number) {
  const response = await fetch(store.url + pictureUrl(id, width));
  return { headers: response.headers, ...(await sharp(await response.arrayBuffer()).metadata()) };
}

test("a picture's id depends on its content alone", async () => {
  const save = async (color: string) => store.media.save(await plain(50, 50, color).png().toBuffer());
  const [first, again, other] = await Promise.all([save("red"), save("red"), save("blue")]);
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

test("each width is WebP in the same proportions, cached for ever by anyone, and never enlarged", async () => {
  const id = await store.media.save(await plain(800, 400).jpeg().toBuffer());
  for (const width of PICTURE_WIDTHS) {
    const { headers, ...picture } = await served(id, width);
    const expected = Math.min(width, 800);
    expect(picture).toMatchObject({ format: "webp", width: expected, height: expected / 2 });
    expect(headers.get("Content-Type")).toBe("image/webp");
    expect(headers.get("Cache-Control")).toBe("public, max-age=31536000, immutable");
    expect(headers.getSetCookie()).toEqual([]);
  }
});

test("a phone's photo is turned upright, made smaller and stripped of its metadata", async () => {
  const photo = await plain(3200, 1600)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Artist: "Caridad" } })
    .jpeg()
    .toBuffer();
  expect(photo.includes("Caridad")).toBe(true);
  const id = await store.media.save(photo);

  expect((await original(id)).includes("Caridad")).toBe(false);
  expect(await sharp(await original(id)).metadata()).toMatchObject({ width: 800, height: 1600 });
  const picture = await served(id, 160);
  expect([picture.width, picture.height, picture.exif]).toEqual([160, 320, undefined]);
});

test("a deleted cache is made again, also for many visitors at once", async () => {
  const id = await store.media.save(await plain(300, 300).png().toBuffer());
  await served(id, 96);
  await rm(join(store.config.dataDir, "cache"), { recursive: true });
  const pictures = await Promise.all(Array.from({ length: 5 }, () => served(id, 96)));
  expect(pictures.map(({ width }) => width)).toEqual(Array(5).fill(96));
});

test("an unknown picture or width is a 404 that is not kept", async () => {
  const id = await store.media.save(await plain(10, 10).png().toBuffer());
  for (const path of [
    pictureUrl("0".repeat(16)),
    pictureUrl(id, 97),
    `/media/${id}.webp`,
    `/media/..%2Fmedia%2F${id}-96.webp`,
  ]) {
    const { status, headers } = await store.visitor().get(path);
    expect([status, headers.get("Cache-Control")], path).toEqual([404, "private, no-cache"]);
  }
});

test("what is not a whole photograph is refused", async () => {
  const jpeg = await plain(400, 400).jpeg().toBuffer();
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  for (const bytes of [
    Buffer.alloc(0),
    Buffer.from("hola"),
    Buffer.from(svg),
    jpeg.subarray(0, jpeg.length / 2),
  ]) {
    await expect(store.media.save(bytes)).rejects.toThrow(UnreadablePicture);
  }
});

async function square(picture: Sharp) {
  const id = await store.media.save(await picture.png().toBuffer());
  const response = await fetch(store.url + pictureUrl(id, 320, true));
  const { data, info } = await sharp(await response.arrayBuffer())
    .raw()
    .toBuffer({ resolveWithObject: true });
  expect([info.width, info.height]).toEqual([320, 320]);
  /** Each channel as off or on, so that compression does not count. */
  return (x: number, y: number) =>
    [...data.subarray(3 * (320 * y + x)).subarray(0, 3)].map((value) => Number(value > 127)).join("");
}

const drawn = (width: number, height: number, shapes: string) =>
  sharp(Buffer.from(`<svg width="${width}" height="${height}">${shapes}</svg>`));

test("a square keeps both ends of a tall photo", async () => {
  const ends = '<path d="M0 0h200v60H0z" fill="red"/><path d="M0 740h200v60H0z" fill="blue"/>';
  const colourAt = await square(drawn(200, 800, `<path d="M0 0h200v800H0z" fill="lime"/>${ends}`));
  expect([colourAt(160, 8), colourAt(160, 160), colourAt(160, 312)]).toEqual(["100", "010", "001"]);
  expect(colourAt(8, 160)).toBe("111");
});

test("a square centres a small subject, on white if the picture is transparent", async () => {
  const colourAt = await square(drawn(900, 900, '<path d="M60 500h100v300H60z" fill="red"/>'));
  expect([colourAt(160, 40), colourAt(160, 280), colourAt(40, 240)]).toEqual(["100", "100", "111"]);
});

test("a square lightens a dark photo, and can be made of a dot or a sliver", async () => {
  expect((await square(plain(400, 400, "#505050")))(160, 160)).toBe("111");
  await square(plain(1, 1));
  await square(plain(1600, 1));
});
