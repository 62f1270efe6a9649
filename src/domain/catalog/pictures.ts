/** Picture addresses. The server writes them and the browser derives the other widths from them. */

export const PICTURE_WIDTHS: readonly number[] = [96, 160, 240, 320, 480, 720, 1280];
const DEFAULT_WIDTH = 720;

/** A bag. With an emblem's name after a `#`, that drawing. */
export const PLACEHOLDER_PICTURE = "/placeholder.svg";

/** The square is how the storefront shows a product: whole, whatever the photo's shape. */
export function pictureUrl(id: string, width: number = DEFAULT_WIDTH, isSquare?: boolean): string {
  return `/media/${id}-${width}${isSquare ? "sq" : ""}.webp`;
}

/** The size that WhatsApp, Facebook and X show whole in a link's preview. */
export const SHARE_PICTURE_SIZE = { width: 1200, height: 630 };
/** For a store with no picture of its own. */
export const DEFAULT_SHARE_PICTURE = "/share.jpg";

/** The same picture for a link's preview. Null for the placeholder. */
export function sharePictureUrl(url: string): string | null {
  const id = parsePictureUrl(url)?.id;
  return id ? `/media/${id}-share.jpg` : null;
}

export function parseSharePictureUrl(url: string): string | null {
  return /^\/media\/([0-9a-f]{16})-share\.jpg$/.exec(url)?.[1] ?? null;
}

export function parsePictureUrl(url: string): { id: string; width: number; isSquare: boolean } | null {
  const [, id, width, square] = /^\/media\/([0-9a-f]{16})-([1-9]\d*)(sq)?\.webp$/.exec(url) ?? [];
  return id && PICTURE_WIDTHS.includes(Number(width))
    ? { id, width: Number(width), isSquare: !!square }
    : null;
}
