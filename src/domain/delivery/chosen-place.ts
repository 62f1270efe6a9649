/** Where a shopper says that their orders go: "Holguín|Gibara", or `PICKUP_PLACE`. Empty until they say. */

export const PICKUP_PLACE = "local_pickup";

export type PlaceFields = Partial<Record<"shipping_method" | "province" | "municipality", string>>;

/** One list holds province and municipality together, so that choosing them needs no scripts. */
export function placeValue(province?: string | null, municipality?: string | null): string {
  return province && municipality ? `${province}|${municipality}` : "";
}

export function placeOfFields({ shipping_method, province, municipality }: PlaceFields): string {
  return shipping_method === PICKUP_PLACE ? PICKUP_PLACE : placeValue(province, municipality);
}

export function fieldsOfPlace(place: string): PlaceFields {
  if (place === PICKUP_PLACE) return { shipping_method: PICKUP_PLACE };
  const [province, municipality] = place.split("|");
  return municipality ? { shipping_method: "home_shipping", province, municipality } : {};
}

/** The cookie names who chose, so that a user's place is not the next person's, however the session ends. */
export function placeCookie(place: string, userId = 0): string {
  return `${userId}:${place}`;
}

/** A guest's choice is still theirs when they log in. */
export function placeInCookie(cookie: string | null | undefined, userId = 0): string {
  const [chooser, place = ""] = cookie?.split(":") ?? [];
  return [0, userId].includes(Number(chooser)) ? place : "";
}
