import type { Place } from "#contract/admin/packing.ts";
import { findMunicipality, findProvince } from "#domain/cuba/divisions.ts";
import { zonesOf } from "#domain/delivery/zones.ts";
import { deliveryPrice } from "#domain/money/delivery-price.ts";
import { standingOf } from "#domain/money/thresholds.ts";
import { currentTerms } from "#server/catalog/shelf/snapshot.ts";
import { termsOfOrder } from "#server/orders/amending/order-terms.ts";
import type { OrderRow } from "#server/orders/records/tables.ts";
import type { Services } from "#server/platform/services/services.ts";
import { scheduleIn } from "#server/terms/schedules/read.ts";
import { tariffOf } from "#server/terms/zones/tariff.ts";

/** Today's tariff and free delivery, at the order's rate. Null where the store does not deliver. */
export async function deliveryPriceFor(
  services: Services,
  order: OrderRow,
  place: Place,
): Promise<number | null> {
  const { zones, currencies, schedules } = await currentTerms(services);
  const { exchangeRate, priceStep, isMain } = await termsOfOrder(services.db, order, services.now());
  const currency = currencies.find(({ code }) => code === order.currency.short_name);
  const province = findProvince(place.province);
  const municipality = province && findMunicipality(province, place.municipality);
  const price = deliveryPrice(
    tariffOf(zones),
    { province: province?.name, municipality: municipality?.name },
    { id: currency?.id ?? 0, main: isMain, exchange_rate: exchangeRate, price_step: priceStep },
  );
  if (!("amount" in price)) return null;
  // A code's free delivery goes wherever the order does.
  if (order.couponShipping !== null) return 0;
  const schedule = scheduleIn(schedules, zonesOf({ ...place, method: "home_shipping" }));
  // An order keeps its amounts only in its own currency.
  const goods = { shown: order.subtotal - order.discount, inMain: 0 };
  return schedule ? standingOf(schedule, price.amount, goods, exchangeRate).shipping : price.amount;
}
