import sharp, { type OverlayOptions } from "sharp";
import { BACKDROP, edgeColour } from "./backdrop.ts";

const SIDE = 960;
const GAP = 18;
const CORNER = 28;
/** A photograph whose shape is this many times off its tile's would lose too much by a crop. */
const MAX_MISFIT = 1.5;
/** Between steps, where time matters and size does not. */
const UNCOMPRESSED = { compressionLevel: 0 };

/** How many tiles each row has, for one picture, for two, and so on. */
const ROWS = [[1], [2], [1, 2], [2, 2], [2, 3], [3, 3], [2, 3, 2], [3, 2, 3], [3, 3, 3]];
export const MAX_COLLAGE_TILES: number = ROWS.length;

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The tiles are all one size, and a shorter row is centred. */
function boxesFor(count: number): Box[] {
  const rows = ROWS[count - 1] ?? [];
  const sizeFor = (tiles: number): number => Math.floor((SIDE - GAP * (tiles + 1)) / tiles);
  const [width, height] = [sizeFor(Math.max(...rows)), sizeFor(rows.length)];
  return rows.flatMap((columns, row) => {
    const start = Math.floor((SIDE + GAP - columns * (width + GAP)) / 2);
    const top = GAP + row * (height + GAP);
    return Array.from({ length: columns }, (_, at) => ({
      left: start + at * (width + GAP),
      top,
      width,
      height,
    }));
  });
}

/** Fills the tile, or else shows whole on white. */
async function fitPhotograph(picture: Buffer, { width, height }: Box): Promise<Buffer> {
  const own = await sharp(picture).metadata();
  const misfit = (own.width * height) / (own.height * width);
  const fit = Math.max(misfit, 1 / misfit) <= MAX_MISFIT ? "cover" : "contain";
  return sharp(picture).resize(width, height, { fit, background: "#fff" }).png(UNCOMPRESSED).toBuffer();
}

/** A studio shot shows without its empty space, on the colour of its own edge. */
async function fitted(original: Buffer, box: Box): Promise<Buffer> {
  const { width, height } = box;
  const flat = await sharp(original)
    .resize(SIDE, SIDE, { fit: "inside", withoutEnlargement: true })
    .flatten({ background: "#fff" })
    .png(UNCOMPRESSED)
    .toBuffer();
  const background = await edgeColour(flat);
  if (!background) return fitPhotograph(flat, box);
  const subject = await sharp(flat)
    .trim({ background, threshold: 12 })
    .png(UNCOMPRESSED)
    .toBuffer()
    // A sliver is too thin to trim.
    .catch(() => flat);
  const margin = Math.round(Math.min(width, height) / 12);
  return sharp(subject)
    .resize(width - 2 * margin, height - 2 * margin, { fit: "contain", background })
    .extend({ top: margin, bottom: margin, left: margin, right: margin, background })
    .png(UNCOMPRESSED)
    .toBuffer();
}

async function tile(original: Buffer, box: Box): Promise<OverlayOptions> {
  const size = `width="${box.width}" height="${box.height}"`;
  const corners = Buffer.from(`<svg ${size}><rect ${size} rx="${CORNER}"/></svg>`);
  const input = await sharp(await fitted(original, box))
    .composite([{ input: corners, blend: "dest-in" }])
    .png(UNCOMPRESSED)
    .toBuffer();
  return { input, left: box.left, top: box.top };
}

/** One square picture with all of these in it. */
export async function makeCollage(originals: Buffer[]): Promise<Buffer> {
  const tiles: OverlayOptions[] = [];
  for (const [place, box] of boxesFor(originals.length).entries()) {
    const original = originals[place];
    if (original) tiles.push(await tile(original, box));
  }
  return sharp({ create: { width: SIDE, height: SIDE, channels: 3, background: BACKDROP } })
    .composite(tiles)
    .removeAlpha()
    .png(UNCOMPRESSED)
    .toBuffer();
}
