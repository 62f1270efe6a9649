import type { ReactNode } from "react";
import { useNavigation, useSearchParams } from "react-router";
import type { Basket } from "#contract/basket-reminders.ts";
import { formatMoney, formatTotal } from "#domain/money/money.ts";
import { formatDay } from "#domain/time/day-name.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { FormFailure } from "#web/ui/forms/checked-form.tsx";
import { SelectField, TextField } from "#web/ui/forms/fields.tsx";
import type { FormResult } from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { discountLine } from "../../parts/cart/discount-line.ts";
import { hasWeights } from "../../parts/cart/estimate.tsx";
import { Totals } from "../../parts/cart/totals.tsx";
import { useDayTexts } from "../../parts/order/day-texts.ts";
import { useCart } from "../../state/cart/use-cart.ts";
import type { BasketProps } from "./basket-goods.tsx";
import { choicesShown, pricedChoices } from "./choices.ts";
import { useBasketTexts } from "./texts.ts";

type Offer = NonNullable<Basket["offer"]>;

/** The total, and the way on: an order for the buyer, and the cart for anyone. */
export function BasketSummary(props: BasketProps & { result: FormResult | undefined }): ReactNode {
  const t = useBasketTexts();
  const { checkout, delivery, common, cart } = useTexts();
  const isHydrated = useHydrated();
  const [params] = useSearchParams();
  const { basket, currency, result } = props;
  const { quote, offer, obstacle, asks_identifier, gaps } = basket;
  const hasChoices = gaps.some(({ options }) => options.length > 0) || (offer?.payment_forms.length ?? 0) > 1;
  const isEmpty = quote.items.length === 0;
  const { shipping } = quote;
  return (
    <section className="panel stack">
      <h2>{checkout.summary}</h2>
      {offer && <DayAndPayment {...props} offer={offer} />}
      {!isEmpty && (
        <Totals
          subtotal={formatMoney(quote.subtotal, currency)}
          discount={discountLine(quote.discount, currency)}
          shipping={
            shipping === null ? undefined : shipping ? formatMoney(shipping, currency) : delivery.free
          }
          total={formatTotal(quote.total, currency)}
          isEstimate={hasWeights(quote.items)}
        />
      )}
      {!isEmpty && shipping === null && <p className="muted">{cart.shippingLater}</p>}
      {obstacle && <Notice tone="info">{obstacle}</Notice>}
      {offer && params.has("review") && !result && (
        <Notice tone="info" autoFocus>
          {t.review}
        </Notice>
      )}
      {asks_identifier && !isEmpty && (
        <>
          <h3>{t.isItYou}</h3>
          <TextField
            name="beneficiary_ci"
            label={t.identifier}
            hint={t.identifierHelp}
            inputMode="numeric"
            autoComplete="off"
          />
        </>
      )}
      <FormFailure fallback={result?.values.intent === "place" ? t.noAnswer : undefined} />
      {offer && <PlaceButton basket={basket} offer={offer} />}
      {asks_identifier && !isEmpty && <Submit intent="prove" look="primary" label={t.proceed} />}
      {hasChoices && !isHydrated && <Submit intent="review" look="secondary" label={t.update} />}
      {isEmpty ? (
        <Link className={button.primary} to="/shop">
          {common.goToShop}
        </Link>
      ) : (
        <Submit
          intent="cart"
          look={offer || asks_identifier ? "secondary" : "primary"}
          label={offer ? t.edit : t.toCart}
        />
      )}
      {!offer && !isEmpty && <p className="muted">{t.toCartHelp}</p>}
    </section>
  );
}

function Submit({
  intent,
  look,
  label,
}: {
  intent: string;
  look: "primary" | "secondary";
  label: string;
}): ReactNode {
  return (
    <button
      type="submit"
      className={button[look]}
      name="intent"
      value={intent}
      formNoValidate={intent !== "prove"}
      disabled={useNavigation().state !== "idle"}
    >
      {label}
    </button>
  );
}

function DayAndPayment({
  basket,
  offer,
  choices,
  choose,
  result,
}: BasketProps & { offer: Offer; result: FormResult | undefined }): ReactNode {
  const t = useBasketTexts();
  const { order, common } = useTexts();
  const { deliveryDay, pickupDay } = useDayTexts();
  const [params] = useSearchParams();
  const wanted = result?.values.delivery_day ?? params.get("day");
  const form = offer.payment_forms.find(({ id }) => id === offer.payment);
  return (
    <>
      {offer.days.length > 0 && (
        <SelectField
          name="delivery_day"
          label={basket.recipient?.is_pickup ? pickupDay : deliveryDay}
          defaultValue={offer.days.find((day) => day === wanted)}
        >
          {offer.days.map((day) => (
            <option key={day} value={day}>
              {formatDay(day, common.locale)}
            </option>
          ))}
        </SelectField>
      )}
      {offer.lost_payment && <Notice tone="info">{t.lostPayment(offer.lost_payment)}</Notice>}
      <SelectField
        name="payment"
        label={order.payment}
        hint={form?.description || undefined}
        value={choices.payment}
        onChange={({ target }) => choose("payment", target.value)}
      >
        {offer.payment_forms.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
    </>
  );
}

/** It posts the lines and the total that are on show, so nothing else can be ordered. */
function PlaceButton({ basket, offer }: { basket: Basket; offer: Offer }): ReactNode {
  const t = useBasketTexts();
  const { checkout } = useTexts();
  const hasCart = useCart().items.length > 0;
  const isPlacing = useNavigation().formData?.get("intent") === "place";
  const { items, total, currency } = basket.quote;
  const fields = {
    lines: items.map(({ product, quantity }) => `${product.id}:${quantity}`).join(),
    priced: pricedChoices(choicesShown(basket)),
    version: offer.version,
    expected_total: total,
    expected_currency: currency,
  };
  return (
    <>
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <Submit intent="place" look="primary" label={isPlacing ? checkout.placing : checkout.place} />
      {hasCart && <p className="muted">{t.cartStays}</p>}
    </>
  );
}
