import type { ReactNode } from "react";
import { useLocation } from "react-router";
import type { Destination } from "#contract/destination.ts";
import { fieldsOfPlace, PICKUP_PLACE } from "#domain/delivery/chosen-place.ts";
import { standingOf } from "#domain/delivery/thresholds.ts";
import { formatTotal } from "#domain/money/money.ts";
import { formatDay } from "#domain/time/day-name.ts";
import { withQuery } from "#web/api/client.ts";
import { PROMISE_ID } from "#web/document/data-saver/page-parts.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { useCart } from "../../state/cart/use-cart.ts";
import { totalInMain } from "../../state/checkout/price-locally.ts";
import { useStore } from "../../state/store-data.ts";
import styles from "./delivery-promise.module.css";
import { useDestination } from "./use-destination.ts";

const PAGE = "/deliver-to";

/** Where the order goes, when, for how much, and what the cart still lacks. */
export function DeliveryPromise(): ReactNode {
  const t = useTexts().delivery;
  const { pathname, search } = useLocation();
  const { destination, day } = useDestination();
  if (destination === undefined) return null;
  const place = destination?.place ?? "";
  const name = fieldsOfPlace(place).municipality;
  const isPickup = place === PICKUP_PLACE;
  return (
    <div
      id={PROMISE_ID}
      className={styles.promise}
      aria-live="polite"
      data-place={place}
      data-until={destination?.offer?.days?.[0]?.until}
    >
      <Link to={pathname === PAGE ? PAGE + search : withQuery(PAGE, { return_to: pathname })}>
        <Icon name={isPickup ? "store" : "truck"} />
        {isPickup ? t.pickup : name ? t.to(name) : t.ask}
      </Link>
      {destination && <Terms destination={destination} day={day} />}
    </div>
  );
}

function Terms({ destination, day }: { destination: Destination; day: string | undefined }): ReactNode {
  const { delivery: t, common } = useTexts();
  const { currency } = useStore();
  const { items, total, discount } = useCart();
  const { place, price, offer, cart_rules } = destination;
  const refusal = destination.refusal ?? (offer?.days?.length === 0 && t.noDay);
  if (refusal) {
    return (
      <p>
        <strong>{refusal}</strong>
      </p>
    );
  }
  if (price === undefined) return null;
  const { code, free_delivery } = discount?.discount ?? {};
  // The page has no rule for a code, and must not promise what only the goods without it reach.
  const goods = { shown: total, inMain: code ? 0 : totalInMain(items, total, currency, cart_rules) };
  const { shipping, toMinimum, toFree } = standingOf(
    offer,
    free_delivery ? 0 : price,
    goods,
    currency.exchange_rate,
  );
  const isPickup = place === PICKUP_PLACE;
  const money = (amount: number): string => formatTotal(amount, currency);
  return (
    <>
      {day && (
        <p>
          {isPickup ? t.nextPickup : t.next}: <b>{formatDay(day, common.locale)}</b>
        </p>
      )}
      {!isPickup && (
        <p>
          {common.shipping}: <b>{shipping ? money(shipping) : t.free}</b>
        </p>
      )}
      {toMinimum > 0 ? (
        <p>{t.toMinimum(money(toMinimum))}</p>
      ) : (
        toFree > 0 && <p>{t.toFree(money(toFree))}</p>
      )}
    </>
  );
}
