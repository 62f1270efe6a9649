import sharp, { type Color } from "sharp";
import { SHARE_PICTURE_SIZE } from "#domain/catalog/pictures.ts";

/** WhatsApp shows no picture above this. */
const MAX_BYTES = 300_000;
const QUALITIES = [82, 60, 40, 20, 10];
/** The storefront's sand, for what a picture leaves transparent. */
const BACKDROP = "#f5eee1";
const MARGIN = 48;
const SAMPLE_SIDE = 32;
/** How far apart two channel values may be and still pass for one colour. */
const TOLERANCE = 12;

/** The colour all round the picture's edge, as in a studio shot. Null when it varies. */
async function edgeColour(picture: Buffer): Promise<Color | null> {
  const pixels = await sharp(picture).resize(SAMPLE_SIDE, SAMPLE_SIDE, { fit: "fill" }).raw().toBuffer();
  const [r = 0, g = 0, b = 0] = pixels;
  const isEdge = (position: number): boolean => position === 0 || position === SAMPLE_SIDE - 1;
  const isEven = pixels.every((value, index) => {
    const pixel = Math.floor(index / 3);
    if (!isEdge(pixel % SAMPLE_SIDE) && !isEdge(Math.floor(pixel / SAMPLE_SIDE))) return true;
    return Math.abs(value - (pixels[index % 3] ?? 0)) <= TOLERANCE;
  });
  return isEven ? { r, g, b } : null;
}

/** Without the empty space around it, so that it is centred and survives a chat app's square crop. */
async function subjectOf(picture: Buffer, background: Color): Promise<Buffer> {
  const { width, height } = SHARE_PICTURE_SIZE;
  return (
    sharp(picture)
      .trim({ background, threshold: 4 })
      .resize(width - 2 * MARGIN, height - 2 * MARGIN, { fit: "inside" })
      .toBuffer()
      // A sliver is too thin to trim.
      .catch(() => picture)
  );
}

/** The picture whole and centred: on the colour of its own edge, or else on a blur of itself. */
export async function makeSharePicture(original: Buffer): Promise<Buffer> {
  const { width, height } = SHARE_PICTURE_SIZE;
  const whole = await sharp(original)
    .resize(width, height, { fit: "inside" })
    .flatten({ background: BACKDROP })
    .png({ compressionLevel: 0 })
    .toBuffer();
  const background = await edgeColour(whole);
  const canvas = background
    ? sharp({ create: { width, height, channels: 3, background } }).composite([
        { input: await subjectOf(whole, background) },
      ])
    : sharp(whole)
        .resize(width, height)
        .blur(40)
        .composite([{ input: whole }]);
  for (const quality of QUALITIES) {
    const jpeg = await canvas.clone().jpeg({ quality, mozjpeg: true }).toBuffer();
    if (jpeg.length < MAX_BYTES) return jpeg;
  }
  throw new Error("The picture does not fit in a preview at any quality.");
}
