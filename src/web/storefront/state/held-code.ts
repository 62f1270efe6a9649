import { CODE_COOKIE } from "#domain/store/cookies.ts";
import { readCookie } from "#web/api/cookies.ts";

/** Whether figures that name this code, or none, are for the one that the browser holds now. */
export function isHeld(coupon: { code: string } | undefined): boolean {
  return encodeURIComponent(coupon?.code ?? "") === (readCookie(document.cookie, CODE_COOKIE) ?? "");
}
