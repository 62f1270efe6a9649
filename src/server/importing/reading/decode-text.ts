import { isUtf8 } from "node:buffer";
import { UnreadableFile } from "../draft.ts";
import { fileMessages } from "../messages.ts";

const SAMPLE_LENGTH = 2048;

/** The text of a file saved as UTF-8, UTF-16 or Windows-1252. */
export function decodeText(file: Uint8Array): string {
  const encoding = utf16Order(file) ?? (isUtf8(file) ? "utf-8" : "windows-1252");
  // Unless it streams, Node 20 decodes Windows-1252 as Latin-1, and loses € and curly quotes.
  const decoded = new TextDecoder(encoding).decode(file, { stream: true });
  if (isBinary(decoded)) throw new UnreadableFile(fileMessages.binary);
  if (encoding === "windows-1252" && isMisread(decoded))
    throw new UnreadableFile(fileMessages.unknownEncoding);

  // A byte-order mark can come after blank lines, and DOS ends a file with Ctrl-Z.
  const text = (decoded.endsWith("\x1a") ? decoded.slice(0, -1) : decoded).replaceAll("\ufeff", "");
  if (text.trim() === "") throw new UnreadableFile(fileMessages.empty);
  return text;
}

function utf16Order(file: Uint8Array): "utf-16le" | "utf-16be" | null {
  if (file[0] === 0xff && file[1] === 0xfe) return "utf-16le";
  if (file[0] === 0xfe && file[1] === 0xff) return "utf-16be";
  // With no mark, Latin text still shows: every other byte is zero.
  const sample = file.subarray(0, SAMPLE_LENGTH);
  const isMostlyZero = (parity: number): boolean =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length * 0.4;
  if (isMostlyZero(1)) return "utf-16le";
  return isMostlyZero(0) ? "utf-16be" : null;
}

/** A stray control character is left for its cell to refuse. */
function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const controls = sample.match(/[^\P{Cc}\t\n\r]/gu)?.length ?? 0;
  return sample.startsWith("%PDF-") || controls > Math.max(4, sample.length * 0.05);
}

/** What accents turn into when the bytes were partly UTF-8, or in a Mac or DOS code page. */
function isMisread(text: string): boolean {
  const isPartlyUtf8 = /^ï»¿|Ã[¡©\u00ad³º±]/.test(text);
  const hasSpanishLetters = /[áéíóúñÁÉÍÓÚÑ]/.test(text);
  return isPartlyUtf8 || (!hasSpanishLetters && /[a-z][‡Žœ–—‚¡¢£¤][a-z]/i.test(text));
}
