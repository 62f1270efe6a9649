import sharp from "sharp";
import { MAX_KEPT_PHOTO_BYTES, MAX_KEPT_TRANSFER_PICTURE_BYTES } from "#domain/store/limits.ts";
import type { Localized } from "#domain/text/language.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import { MAX_PICTURE_PIXELS } from "#server/platform/media/media-store.ts";
import { pictureRefusals } from "./picture-messages.ts";
import type { PictureKind } from "./tables.ts";

/** Each longest side is tried until the picture is small enough to keep. Even noise fits at the last. */
const RECEIPT = { sides: [1600, 1000, 480], quality: 70, mostBytes: MAX_KEPT_TRANSFER_PICTURE_BYTES };
const PHOTO = { sides: [1024, 800, 640, 480, 280], quality: 55, mostBytes: MAX_KEPT_PHOTO_BYTES };
const MOST_SECONDS = 10;

/** Told from the first bytes, so that a stranger's file reaches only the decoders of JPEG, PNG and WebP. */
function faultOfKind(file: Uint8Array): Localized | undefined {
  const start = String.fromCharCode(...file.subarray(0, 12));
  if (/^(\xff\xd8\xff|\x89PNG|RIFF.{4}WEBP)/s.test(start)) return undefined;
  if (start.startsWith("%PDF")) return pictureRefusals.pdf;
  return /^.{4}ftyp(he|mif1)/s.test(start) ? pictureRefusals.heic : pictureRefusals.unreadable;
}

function refuse(error: unknown): never {
  throw fieldRefusal(
    "picture",
    pictureRefusals[String(error).includes("pixel limit") ? "tooManyPixels" : "unreadable"],
  );
}

/** Someone's file as an upright WebP of bounded size. Only its pixels survive. It is slow: hold no lock meanwhile. */
export async function redrawPicture(file: Uint8Array, kind: PictureKind): Promise<Uint8Array> {
  const fault = faultOfKind(file);
  if (fault) throw fieldRefusal("picture", fault);
  const { sides, quality, mostBytes } = kind === "transfer" ? RECEIPT : PHOTO;
  const within = (side: number) =>
    ({ width: side, height: side, fit: "inside", withoutEnlargement: true }) as const;
  const { data, info } = await sharp(file, { limitInputPixels: MAX_PICTURE_PIXELS })
    .timeout({ seconds: MOST_SECONDS })
    .rotate()
    .resize(within(Math.max(...sides)))
    .flatten({ background: "white" })
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(refuse);
  for (const side of sides) {
    const picture = await sharp(data, { raw: info })
      .resize(within(side))
      .webp({ quality, effort: 2 })
      .toBuffer();
    if (picture.length <= mostBytes) return picture;
  }
  throw fieldRefusal("picture", pictureRefusals.unreadable);
}
