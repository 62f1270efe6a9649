import sharp from "sharp";
import { encode } from "uqr";

const PIXELS_PER_MODULE = 8;

/** A two-colour PNG: under a kilobyte, and a phone can save it for an app to read from its gallery. */
export async function qrImage(content: string): Promise<string> {
  const { data, size } = encode(content, { ecc: "M", border: 4 });
  const pixels = Uint8Array.from(data.flat(), (isDark) => (isDark ? 0 : 255));
  const png = await sharp(pixels, { raw: { width: size, height: size, channels: 1 } })
    .resize({ width: size * PIXELS_PER_MODULE, kernel: "nearest" })
    .png({ colours: 2, effort: 1, compressionLevel: 9 })
    .toBuffer();
  return `data:image/png;base64,${png.toString("base64")}`;
}
