import sharp, { type Color } from "sharp";
import { SHARE_PICTURE_SIZE } from "#domain/catalog/pictures.ts";
import { BACKDROP, edgeColour } from "./backdrop.ts";

/** WhatsApp shows no picture above this. */
const MAX_BYTES = 300_000;
const QUALITIES = [82, 60, 40, 20, 10];
const MARGIN = 48;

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
