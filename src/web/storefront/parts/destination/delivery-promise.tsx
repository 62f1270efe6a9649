import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { fieldsOfPlace, PICKUP_PLACE } from "#domain/delivery/chosen-place.ts";
import { formatTotal } from "#domain/money/money.ts";
import { formatDay } from "#domain/time/day-name.ts";
import { withQuery } from "#web/api/client.ts";
import { PROMISE_ID } from "#web/document/data-saver/page-parts.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { useStore } from "../../state/store-data.ts";
import styles from "./delivery-promise.module.css";
import { type Delivery, useDelivery } from "./use-delivery.ts";

const PAGE = "/deliver-to";

/** Where the order goes, when, for how much, and what the cart still lacks. */
export function DeliveryPromise(): ReactNode {
  const { delivery: t, common } = useTexts();
  const { currency } = useStore();
  const delivery = useDelivery();
  const { destination, standing } = delivery;
  const money = (amount: number): string => formatTotal(amount, currency);
  return (
    <PlaceAndDay {...delivery}>
      {standing && (
        <>
          {destination?.place !== PICKUP_PLACE && (
            <p>
              {common.shipping}: <b>{standing.shipping ? money(standing.shipping) : t.free}</b>
            </p>
          )}
          {standing.toMinimum > 0 ? (
            <p>{t.toMinimum(money(standing.toMinimum))}</p>
          ) : (
            standing.toFree > 0 && <p>{t.toFree(money(standing.toFree))}</p>
          )}
        </>
      )}
    </PlaceAndDay>
  );
}

/** The promise without its figures, which the cart has among its own. */
export function PlaceAndDay({
  destination,
  day,
  refusal,
  standing,
  children,
}: Delivery & { children?: ReactNode }): ReactNode {
  const { delivery: t, common } = useTexts();
  const { pathname, search } = useLocation();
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
      {refusal && (
        <p>
          <strong>{refusal}</strong>
        </p>
      )}
      {standing && day && (
        <p>
          {isPickup ? t.nextPickup : t.next}: <b>{formatDay(day, common.locale)}</b>
        </p>
      )}
      {children}
    </div>
  );
}
