import type { DeliveryOffer } from "#contract/destination.ts";
import { PICKUP_PLACE, type PlaceFields, placeOfFields } from "#domain/delivery/chosen-place.ts";
import { daysStillOpen } from "../chosen-place.ts";

export interface Offer extends DeliveryOffer {
  /** Only in a saved copy, which has no day left to show. */
  lacksDays?: boolean;
}

/** The days and thresholds of the place that the fields name, if it has a schedule. */
export function offerFor(fields: PlaceFields, offers?: Record<string, Offer>): Offer | undefined {
  const place = placeOfFields(fields);
  if (!place) return undefined;
  return offers?.[place] ?? (place === PICKUP_PLACE ? undefined : offers?.[fields.province ?? ""]);
}

/** The wanted day while it is open, or else the one that the store would offer instead. */
export function dayAmong(offer: Offer | undefined, wanted = ""): string | undefined {
  return (offer?.days?.find(({ day }) => day >= wanted) ?? offer?.days?.[0])?.day;
}

/** For a saved copy. A day that was full then may have a place now, so having none is no refusal. */
export function offersAsOf(now: number, offers: Record<string, Offer> = {}): Record<string, Offer> {
  return Object.fromEntries(
    Object.entries(offers).map(([place, offer]) => {
      const days = daysStillOpen(offer, now);
      return [place, { ...offer, days, lacksDays: days?.length === 0 }];
    }),
  );
}
