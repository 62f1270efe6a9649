import sharp, { type Color } from "sharp";

/** The storefront's sand, for what a picture leaves transparent. */
export const BACKDROP = "#f5eee1";
const SAMPLE_SIDE = 32;
/** How far apart two channel values may be and still pass for one colour. */
const TOLERANCE = 12;

/** The colour all round the picture's edge, as in a studio shot. Null when it varies. */
export async function edgeColour(picture: Buffer): Promise<Color | null> {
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
