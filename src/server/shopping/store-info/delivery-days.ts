import type { DaysQuery, DeliveryDays } from "#contract/shipping.ts";
import { currentTerms } from "#server/catalog/shelf/snapshot.ts";
import { openDays } from "#server/orders/days/open-days.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { termsFor } from "#server/terms/store-terms/terms.ts";
import { planDelivery } from "#server/terms/zones/delivery.ts";

export async function deliveryDaysFor(
  services: Services,
  visitor: Visitor,
  { shipping_method = "home_shipping", ...destination }: DaysQuery,
): Promise<DeliveryDays> {
  const store = await currentTerms(services);
  const now = services.now();
  const place = planDelivery({ ...destination, shipping_method }, store, termsFor(store, visitor, now));
  const days = await openDays(services.db, store.schedules, place, now);
  return { data: (days ?? []).map((day) => ({ day })), has_days: days !== null };
}
