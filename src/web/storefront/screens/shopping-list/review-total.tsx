import type { ReactNode } from "react";
import type { CartItem } from "#contract/cart.ts";
import type { CartRule } from "#contract/discounts.ts";
import { formatMoney, formatTotal } from "#domain/money/money.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { discountLine } from "../../parts/cart/discount-line.ts";
import { hasWeights } from "../../parts/cart/estimate.tsx";
import { Totals } from "../../parts/cart/totals.tsx";
import { priceLocally } from "../../state/checkout/price-locally.ts";
import { useStore } from "../../state/store-data.ts";
import { useListTexts } from "./texts.ts";

interface Props {
  lines: CartItem[];
  rules: CartRule[];
}

function usePriced({ lines, rules }: Props): ReturnType<typeof priceLocally> {
  const { currency } = useStore();
  return priceLocally(lines, { rules, itemsRate: currency.exchange_rate, currency, now: new Date() });
}

export function BriefTotal(props: Props): ReactNode {
  const t = useListTexts();
  const { common } = useTexts();
  const label = hasWeights(props.lines) ? t.estimate : common.total;
  const { currency } = useStore();
  return (
    <p>
      {useHydrated() ? label : t.lastTotal} <b>{formatTotal(usePriced(props).total, currency)}</b>
    </p>
  );
}

/** Without scripts the total cannot follow the form, so a button recalculates it. */
export function ReviewTotal(props: Props): ReactNode {
  const t = useListTexts();
  const isLive = useHydrated();
  const { currency } = useStore();
  const { subtotal, discount, total } = usePriced(props);
  return (
    <section id="list-total" className="panel stack">
      <Totals
        subtotal={formatMoney(subtotal, currency)}
        discount={discountLine(discount, currency)}
        total={formatTotal(total, currency)}
        isEstimate={hasWeights(props.lines)}
      />
      <p className="muted">
        {t.totalCovers} {!isLive && <b>{t.totalIsStill}</b>}
      </p>
      {!isLive && (
        <button type="submit" className={button.secondary} formAction="/list#list-total">
          {t.updateTotal}
        </button>
      )}
    </section>
  );
}
