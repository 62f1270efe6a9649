import { MAX_KEPT_PHOTO_BYTES } from "#domain/store/limits.ts";

/** The widest that the store ever shows a picture. */
const LONGEST_SIDE = 1280;
const QUALITY = 0.8;
/** Each is tried until the photo is light enough. */
const PHOTO_SIDES = [1024, 800, 640, 480];
const PHOTO_QUALITY = 0.55;

/** An `img`, unlike `createImageBitmap` in older browsers, always follows the camera's orientation. */
function decode(file: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  return new Promise<HTMLImageElement>((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

function encode(canvas: HTMLCanvasElement, type: string, quality: number): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("Nothing was drawn."))), type, quality),
  );
}

function hasTransparency({ data }: ImageData): boolean {
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] !== 255) return true;
  return false;
}

/** Only its pixels survive, upright, so a picture's location never leaves the phone. */
async function redraw(image: HTMLImageElement, side: number, quality: number): Promise<Blob> {
  const scale = Math.min(1, side / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw.");
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);

  // Safari writes no WebP and gives a PNG instead, which is worth its weight only for transparency.
  const encoded = await encode(canvas, "image/webp", quality);
  const isFit =
    encoded.type === "image/webp" || hasTransparency(context.getImageData(0, 0, canvas.width, canvas.height));
  return isFit ? encoded : encode(canvas, "image/jpeg", quality);
}

export async function shrinkPicture(file: Blob): Promise<Blob> {
  return redraw(await decode(file), LONGEST_SIDE, QUALITY);
}

/** A camera's photo at about 60 kB. It rejects a file that the browser cannot draw. */
export async function shrinkPhoto(file: Blob): Promise<Blob> {
  const image = await decode(file);
  let photo = file;
  for (const side of PHOTO_SIDES) {
    photo = await redraw(image, side, PHOTO_QUALITY);
    if (photo.size <= MAX_KEPT_PHOTO_BYTES) break;
  }
  return photo;
}
