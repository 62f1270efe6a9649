import { MAX_CODE_LENGTH, MIN_CODE_LENGTH } from "../store/limits.ts";

/**
 * A code as it is stored and compared: in capitals, with no spaces, accents or the invisible marks that chats add.
 * Ñ stays, since "AÑO" is another word without it.
 */
export function normalizeCode(typed: string): string {
  return typed
    .toUpperCase()
    .normalize("NFKD")
    .replaceAll("N\u0303", "Ñ")
    .replace(/[\s\p{M}\p{Cf}]/gu, "");
}

/** Whether a normalized text can be a code: letters, digits, "-" and "_", which a link carries whole. */
export function isCode(code: string): boolean {
  return code.length >= MIN_CODE_LENGTH && code.length <= MAX_CODE_LENGTH && /^[A-ZÑ\d_-]+$/.test(code);
}

/** The page that applies a code. */
export function codePath(code: string): string {
  return `/code/${encodeURIComponent(code)}`;
}

export const voucherCode = (random: string): string => `VALE-${random}`;

/** An order keeps only the code that it used, and that tells a voucher. */
export const isVoucherCode = (code: string | null | undefined): boolean =>
  /^VALE(-\w{4}){3}$/.test(code ?? "");
