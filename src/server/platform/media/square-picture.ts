import sharp, { type Color, type Sharp } from "sharp";
import { edgeColour } from "./backdrop.ts";

/** A subject that spans less of its picture than this is brought closer. */
const LEAST_SPAN = 0.5;
/** How much of the square a subject spans once it has been. */
const FRAMED_SPAN = 0.84;
/** A picture that stays under this, of 255, was taken in poor light. Its brightest twentieth may be a glare. */
const DIM_HIGHLIGHTS = 150;
const MAX_GAIN = 2.5;
const NEARLY_WHITE = 245;
/** A picture that is enlarged more than this is a blur, so it keeps a wider margin instead. */
const MAX_ENLARGEMENT = 3;
/** Enough pixels, as a multiple of the square's side, to bring a small subject closer. */
const DETAIL = 3;
const SMALLEST_SIDE = 320;
const UNCOMPRESSED = { compressionLevel: 0 };

interface Sized {
  data: Buffer;
  info: { width: number; height: number };
}

const settle = (image: Sharp): Promise<Sized> =>
  image.png(UNCOMPRESSED).toBuffer({ resolveWithObject: true });
const longSide = ({ info }: Sized): number => Math.max(info.width, info.height);

async function inGoodLight(picture: Sized): Promise<Sized> {
  const pixels = await sharp(picture.data).resize(48, 48, { fit: "fill" }).raw().toBuffer();
  const highlights = pixels.sort()[Math.floor(pixels.length * 0.95)] ?? 0;
  if (highlights >= DIM_HIGHLIGHTS) return picture;
  return settle(sharp(picture.data).linear(Math.min(MAX_GAIN, (1.4 * DIM_HIGHLIGHTS) / (highlights + 1))));
}

async function centred(subject: Sized, span: number, side: number, background: Color): Promise<Sharp> {
  const { data } = await settle(sharp(subject.data).resize(span, span, { fit: "inside" }));
  return sharp({ create: { width: side, height: side, channels: 3, background } })
    .composite([{ input: data }])
    .removeAlpha();
}

/** A supplier's photo is often cut so close that the product touches its edges. */
async function isCutOutOnWhite({ data, info }: Sized): Promise<boolean> {
  const top = await sharp(data).extract({ left: 0, top: 0, width: info.width, height: 1 }).raw().toBuffer();
  return [...top.subarray(0, 3), ...top.subarray(-3)].every((value) => value >= NEARLY_WHITE);
}

async function paleTint({ data }: Sized): Promise<Color> {
  const [r, g, b] = (await sharp(data).stats()).channels.map(({ mean }) => 205 + mean / 5.1);
  return { r, g, b };
}

/**
 * The whole of a picture in a square of at most that side. A studio shot is centred on the colour of its own edge,
 * and a snapshot on a pale tint of its own colours. A square that is well filled stays as it is.
 */
export async function makeSquare(original: Buffer, widest: number): Promise<Sharp> {
  const worked = DETAIL * widest;
  const reduced = sharp(original).resize(worked, worked, { fit: "inside", withoutEnlargement: true });
  const whole = await inGoodLight(await settle(reduced.flatten({ background: "#fff" })));
  const side = Math.min(widest, Math.max(longSide(whole), SMALLEST_SIDE));
  const background = (await edgeColour(whole.data)) ?? ((await isCutOutOnWhite(whole)) ? "#fff" : null);
  // A sliver is too thin to trim.
  const subject = background
    ? await settle(sharp(whole.data).trim({ background, threshold: 6 })).catch(() => whole)
    : whole;
  const isFramed =
    whole.info.width === whole.info.height && longSide(subject) >= LEAST_SPAN * longSide(whole);
  const largest = MAX_ENLARGEMENT * longSide(subject);
  if (isFramed && side <= largest) return sharp(whole.data).resize(side);
  const span = Math.min(largest, background ? Math.round(FRAMED_SPAN * side) : side);
  return centred(subject, span, side, background ?? (await paleTint(whole)));
}
