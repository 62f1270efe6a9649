import type { Destination } from "#contract/destination.ts";
import { fieldsOfPlace, PICKUP_PLACE } from "#domain/delivery/chosen-place.ts";
import { type Place, zonesOf } from "#domain/delivery/zones.ts";
import { deliveryPrice } from "#domain/money/delivery-price.ts";
import type { Localized } from "#domain/text/language.ts";
import type { Shelf } from "#server/catalog/shelf/snapshot.ts";
import type { Db } from "#server/platform/database/database.ts";
import { oncePer } from "#server/platform/memo.ts";
import { presentCurrency } from "#server/terms/currencies/present.ts";
import { scheduleIn } from "#server/terms/schedules/read.ts";
import { deliveryMessages, pausedPlace } from "#server/terms/zones/messages.ts";
import { tariffOf, zoneOf } from "#server/terms/zones/tariff.ts";
import { cartRules } from "../offers/cart-discounts.ts";
import { destinationMessages } from "./messages.ts";
import { readOffers } from "./offers.ts";

/** Every page of a visitor who has chosen needs it. */
const keptTariff = oncePer(tariffOf);

/** The price, or why there is none. */
function priceTo(place: string, zones: string[], { catalog, terms }: Shelf): number | Localized {
  const store = catalog.terms;
  if (place === PICKUP_PLACE) return store.settings.pickupAddress === null ? deliveryMessages.pickupOff : 0;
  const fields = fieldsOfPlace(place);
  const price = deliveryPrice(
    keptTariff(store.zones),
    fields,
    presentCurrency(terms.currency, terms.language),
  );
  if ("amount" in price) return price.amount;
  const isPaused = zones.some((code) => zoneOf(store.zones, code).isPaused);
  return (isPaused ? pausedPlace : destinationMessages.notServed)(fields.municipality ?? "");
}

function placeOf(place: string): Place {
  return { ...fieldsOfPlace(place), method: place === PICKUP_PLACE ? PICKUP_PLACE : "home_shipping" };
}

/** Undefined where the store does not deliver. */
export function deliveryTo(place: string, shelf: Shelf): (Place & { amount: number }) | undefined {
  const amount = priceTo(place, zonesOf(placeOf(place)), shelf);
  return typeof amount === "number" ? { ...placeOf(place), amount } : undefined;
}

/** `place` is a known one, or empty. */
export async function describeDestination(db: Db, shelf: Shelf, place: string): Promise<Destination | null> {
  if (!place) return null;
  const { catalog, terms } = shelf;
  const { schedules } = catalog.terms;
  const zones = zonesOf(placeOf(place));
  const price = priceTo(place, zones, shelf);
  if (typeof price !== "number") return { place, refusal: price[terms.language] };
  const schedule = scheduleIn(schedules, zones);
  const offer = schedule && (await readOffers(db, schedules, terms.now, schedule))(zones);
  const needsRules = !terms.isMain && (offer?.minimum_order || offer?.free_from);
  return { place, price, offer, cart_rules: needsRules ? cartRules(shelf) : undefined };
}
