import type { DeliveryOffer } from "#contract/destination.ts";
import { placeInCookie } from "#domain/delivery/chosen-place.ts";
import { PLACE_COOKIE } from "#domain/store/cookies.ts";
import { readCookie } from "#web/api/cookies.ts";

/** The cookie is newer than a saved copy, a page that Back brings, or a tab that was left open. */
export function placeInBrowser(userId: number | undefined): string {
  // Unlike `decodeURIComponent`, this takes a damaged cookie.
  const cookie = new URLSearchParams(`=${readCookie(document.cookie, PLACE_COOKIE)}`).get("");
  return placeInCookie(cookie, userId);
}

export function daysStillOpen({ days }: DeliveryOffer, now: number): DeliveryOffer["days"] {
  return days?.filter(({ until }) => Date.parse(until) > now);
}
