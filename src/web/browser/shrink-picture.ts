/** The widest that the store ever shows a picture. */
const LONGEST_SIDE = 1280;
const QUALITY = 0.8;

/** An `img`, unlike `createImageBitmap` in older browsers, always follows the camera's orientation. */
function decode(file: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  return new Promise<HTMLImageElement>((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

function encode(canvas: HTMLCanvasElement, type: string): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("Nothing was drawn."))), type, QUALITY),
  );
}

function hasTransparency({ data }: ImageData): boolean {
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] !== 255) return true;
  return false;
}

/** Redraws a picture small and upright. Only its pixels survive, so its location never leaves the phone. */
export async function shrinkPicture(file: Blob): Promise<Blob> {
  const image = await decode(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw.");
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);

  // Safari writes no WebP and gives a PNG instead, which is worth its weight only for transparency.
  const encoded = await encode(canvas, "image/webp");
  const isFit =
    encoded.type === "image/webp" || hasTransparency(context.getImageData(0, 0, canvas.width, canvas.height));
  return isFit ? encoded : encode(canvas, "image/jpeg");
}
