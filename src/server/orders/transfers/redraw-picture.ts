import sharp from "sharp";
import { MAX_KEPT_TRANSFER_PICTURE_BYTES } from "#domain/store/limits.ts";
import type { Localized } from "#domain/text/language.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import { MAX_PICTURE_PIXELS } from "#server/platform/media/media-store.ts";
import { pictureRefusals } from "../records/picture-messages.ts";

/** Each is tried until the picture is small enough to keep. Even noise fits at the last. */
const LONGEST_SIDES = [1600, 1000, 480];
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

/** A buyer's file as an upright WebP of bounded size. Only its pixels survive. */
export async function redrawPicture(file: Uint8Array): Promise<Uint8Array> {
  const fault = faultOfKind(file);
  if (fault) throw fieldRefusal("picture", fault);
  let picture = file;
  for (const side of LONGEST_SIDES) {
    picture = await sharp(picture, { limitInputPixels: MAX_PICTURE_PIXELS })
      .timeout({ seconds: MOST_SECONDS })
      .rotate()
      .resize(side, side, { fit: "inside", withoutEnlargement: true })
      .flatten({ background: "white" })
      .webp({ quality: 70, effort: 2 })
      .toBuffer()
      .catch(refuse);
    if (picture.length <= MAX_KEPT_TRANSFER_PICTURE_BYTES) return picture;
  }
  throw fieldRefusal("picture", pictureRefusals.unreadable);
}
