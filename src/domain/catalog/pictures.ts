/** Picture addresses. The server writes them and the browser derives the other widths from them. */

export const PICTURE_WIDTHS: readonly number[] = [96, 160, 240, 320, 480, 720, 1280];
const DEFAULT_WIDTH = 720;

export const PLACEHOLDER_PICTURE = "/placeholder.svg";

export function pictureUrl(id: string, width: number = DEFAULT_WIDTH): string {
  return `/media/${id}-${width}.webp`;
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

export function parsePictureUrl(url: string): { id: string; width: number } | null {
  const [, id, width] = /^\/media\/([0-9a-f]{16})-([1-9]\d*)\.webp$/.exec(url) ?? [];
  return id && PICTURE_WIDTHS.includes(Number(width)) ? { id, width: Number(width) } : null;
}
