import sharp, { type OverlayOptions } from "sharp";
import { BACKDROP, edgeColour } from "./backdrop.ts";

const SIDE = 1280;
const GAP = 24;
const CORNER = 36;

/** How many tiles each row has, for one picture, for two, and so on. */
const ROWS = [[1], [2], [1, 2], [2, 2], [2, 3], [3, 3], [2, 3, 2], [3, 2, 3], [3, 3, 3]];
export const MAX_COLLAGE_TILES: number = ROWS.length;

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Each row fills the width, so that no number of tiles leaves a hole. */
function boxesFor(count: number): Box[] {
  const rows = ROWS[count - 1] ?? [];
  const span = (place: number, of: number): [start: number, size: number] => {
    const size = Math.floor((SIDE - GAP * (of + 1)) / of);
    return [GAP + place * (size + GAP), size];
  };
  return rows.flatMap((columns, row) =>
    Array.from({ length: columns }, (_, column) => {
      const [[left, width], [top, height]] = [span(column, columns), span(row, rows.length)];
      return { left, top, width, height };
    }),
  );
}

/** A studio shot shows whole, on the colour of its own edge. A photograph fills the tile. */
async function fitted(original: Buffer, { width, height }: Box): Promise<Buffer> {
  const flat = await sharp(original).flatten({ background: "#fff" }).png({ compressionLevel: 0 }).toBuffer();
  const background = await edgeColour(flat);
  if (!background) return sharp(flat).resize(width, height).toBuffer();
  const subject = await sharp(flat)
    .trim({ background, threshold: 12 })
    .toBuffer()
    // A sliver is too thin to trim.
    .catch(() => flat);
  const margin = Math.round(Math.min(width, height) / 12);
  return sharp(subject)
    .resize(width - 2 * margin, height - 2 * margin, { fit: "contain", background })
    .extend({ top: margin, bottom: margin, left: margin, right: margin, background })
    .toBuffer();
}

async function tile(original: Buffer, box: Box): Promise<OverlayOptions> {
  const size = `width="${box.width}" height="${box.height}"`;
  const corners = Buffer.from(`<svg ${size}><rect ${size} rx="${CORNER}"/></svg>`);
  const input = await sharp(await fitted(original, box))
    .composite([{ input: corners, blend: "dest-in" }])
    .png({ compressionLevel: 0 })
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
    .webp({ quality: 90, effort: 2 })
    .toBuffer();
}
