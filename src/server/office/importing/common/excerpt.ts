export const MAX_SHOWN_LENGTH = 120;

const GRAPHEMES = new Intl.Segmenter();
/** Joiners and tags are parts of emoji and flags. */
const UNSAFE = /[\p{Cc}\p{Cs}]|(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])\p{Cf}/gu;

/** A part of a text that is short enough to show, and safe to store and to print. It splits no letter or emoji. */
export function excerpt(text: string, from = 0, length: number = MAX_SHOWN_LENGTH): string {
  const boundary = (place: number): number =>
    place === 0 || place >= text.length ? place : (GRAPHEMES.segment(text).containing(place)?.index ?? place);
  const [start, end] = [boundary(from), boundary(from + length)];
  const part = `${start > 0 ? "…" : ""}${text.slice(start, end)}${text.length > end ? "…" : ""}`;
  return part.replace(/\s+/g, " ").replace(UNSAFE, "\ufffd");
}
