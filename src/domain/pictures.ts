/** Picture addresses. The server writes them and the browser derives the other widths from them. */

export const PICTURE_WIDTHS: readonly number[] = [96, 160, 240, 320, 480, 720, 1280];
const DEFAULT_WIDTH = 720;

export const PLACEHOLDER_PICTURE = "/placeholder.svg";

export function pictureUrl(id: string, width: number = DEFAULT_WIDTH): string {
  return `/media/${id}-${width}.webp`;
}

export function parsePictureUrl(url: string): { id: string; width: number } | null {
  const [, id, width] = /^\/media\/([0-9a-f]{16})-([1-9]\d*)\.webp$/.exec(url) ?? [];
  return id && PICTURE_WIDTHS.includes(Number(width)) ? { id, width: Number(width) } : null;
}
