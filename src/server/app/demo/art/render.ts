import sharp, { type OverlayOptions } from "sharp";
import { packageFile } from "#server/platform/package-files.ts";
import type { Art, Layer } from "./art.ts";

export interface Canvas {
  width: number;
  height: number;
  background: string;
}

async function overlay({ source, x, y, size }: Layer, unit: number): Promise<OverlayOptions> {
  const side = Math.round(size * unit);
  const image =
    "emoji" in source
      ? sharp(packageFile("assets", "demo", "emoji", `${source.emoji}.webp`)).resize(side)
      : sharp(
          Buffer.from(
            `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}" viewBox="0 0 100 100">${source.svg}</svg>`,
          ),
        );
  return {
    input: await image.ensureAlpha().raw().toBuffer(),
    raw: { width: side, height: side, channels: 4 },
    left: Math.round(x * unit - side / 2),
    top: Math.round(y * unit - side / 2),
  };
}

/** Opaque, since transparency costs a shopper bytes; and uncompressed, since the media store encodes it anyway. */
export async function renderArt(art: Art, canvas: Canvas): Promise<Buffer> {
  const overlays = await Promise.all(art.map((layer) => overlay(layer, canvas.height / 100)));
  return sharp({ create: { ...canvas, channels: 3 } })
    .composite(overlays)
    .removeAlpha()
    .png({ compressionLevel: 0 })
    .toBuffer();
}
