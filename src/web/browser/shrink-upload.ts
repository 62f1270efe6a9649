/** Loaded only when a buyer sends a picture. Data saver loads this same file: see `scripts/storefront-files.js`. */
import type { PictureUse } from "./light-picture.ts";
import { shrinkPhoto, shrinkPicture } from "./shrink-picture.ts";

/** Enough for the store to say what kind of file it is, and why it is refused. */
const FIRST_BYTES = 32;

/** What is worth sending of a file. One that is no picture costs the buyer only its first bytes. */
export function shrinkUpload(file: Blob, use: PictureUse): Promise<Blob> {
  return (use === "photo" ? shrinkPhoto : shrinkPicture)(file).catch(() =>
    /^image\/(jpeg|png|webp)/.test(file.type) ? file : file.slice(0, FIRST_BYTES),
  );
}
