import type { ReactNode } from "react";
import { useLocation, useNavigate, useNavigation, useSearchParams } from "react-router";
import type { Basket } from "#contract/basket-reminders.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { CheckedForm } from "#web/ui/forms/checked-form.tsx";
import type { FormResult, FormValues } from "#web/ui/forms/form-result.ts";
import { IN_PLACE } from "#web/ui/in-place.ts";
import styles from "../../parts/order/order.module.css";
import { DoorFacts } from "../../parts/order/order-day.tsx";
import { PageMeta } from "../../parts/page-meta.tsx";
import { useStore } from "../../state/store-data.ts";
import { BasketLines, Shortages } from "./basket-goods.tsx";
import { BasketSummary } from "./basket-summary.tsx";
import { addressWith, choicesShown } from "./choices.ts";
import { useBasketTexts } from "./texts.ts";

export function BasketForm({
  basket,
  result,
}: {
  basket: Basket;
  result: FormResult | undefined;
}): ReactNode {
  const t = useBasketTexts();
  const { order } = useTexts();
  const store = useStore();
  const here = useLocation();
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const { recipient, quote } = basket;
  const currency = store.currencies.find(({ short_name }) => short_name === quote.currency) ?? store.currency;
  const shown = choicesShown(basket);
  // A choice shows at once, while its total is on the way.
  const pending: FormValues | undefined = useNavigation().location?.state?.choices;
  const choices = pending ?? shown;

  function choose(name: string, value: string): void {
    const next = { ...choices, [name]: value };
    void navigate(addressWith(here, { ...next, delivery_day: params.get("day") ?? "" }), {
      ...IN_PLACE,
      defaultShouldRevalidate: true,
      state: { choices: next },
    });
  }

  return (
    <CheckedForm id="basket" className={`stack ${styles.order}`} result={result} draft={false}>
      <PageMeta title={t.basket} isPrivate />
      <div>
        <h1>{t.basket}</h1>
        <p className="muted">{t.today}</p>
      </div>
      <div className={styles.columns}>
        <div className="stack">
          {recipient && (
            <dl className={`panel ${styles.facts}`}>
              <dt>{order.recipient}</dt>
              <dd>
                <b>{recipient.name}</b>
                {`\n${recipient.phone}`}
              </dd>
              <dt>{recipient.method}</dt>
              <dd>{recipient.address}</dd>
              <DoorFacts of={recipient} />
            </dl>
          )}
          <Shortages basket={basket} currency={currency} choices={choices} choose={choose} />
          <BasketLines basket={basket} currency={currency} />
        </div>
        <div className="stack">
          <BasketSummary
            basket={basket}
            currency={currency}
            choices={choices}
            choose={choose}
            result={result}
          />
        </div>
      </div>
    </CheckedForm>
  );
}
