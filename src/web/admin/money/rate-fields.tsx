import type { ReactNode } from "react";
import { quoteDirection, readRate, showQuote } from "#domain/money/rates.ts";
import type { Exchange } from "#domain/orders/tenders.ts";
import { AmountField } from "../ui/admin-fields.tsx";
import { FoldOut } from "../ui/fold-out.tsx";
import { useMoneyTexts } from "./texts.ts";

interface Props {
  /** Each use of a currency, with the name under which its rate is posted. */
  uses: { name: string; currency: string }[];
  exchanges: [Exchange, ...Exchange[]];
  /** By currency, where one was typed. */
  rates: Record<string, string>;
  onChange(currency: string, rate: string): void;
}

/** One field for each other currency in use, folded away. Its later uses post the same rate. */
export function RateFields({ uses, exchanges: [own, ...others], rates, onChange }: Props): ReactNode {
  const o = useMoneyTexts();
  const fields = uses.flatMap(({ name, currency }, position) => {
    const proposed = others.find((other) => other.currency === currency)?.rate;
    if (!proposed) return [];
    const typed = rates[currency] ?? proposed;
    const quote = {
      ...quoteDirection({ main: own.currency, other: currency }),
      rate: readRate(typed) ?? proposed,
    };
    const isFirst = uses.findIndex((use) => use.currency === currency) === position;
    return [{ name, currency, proposed, typed, quote, isFirst }];
  });
  const shown = fields.filter(({ isFirst }) => isFirst);
  if (shown.length === 0) return null;
  return (
    <FoldOut
      title={o.rates(shown.map(({ quote }) => showQuote(quote)).join(", "))}
      names={shown.map(({ name }) => name)}
    >
      {fields.map(({ name, currency, proposed, typed, quote, isFirst }) =>
        isFirst ? (
          <AmountField
            key={name}
            name={name}
            label={o.rate(quote.unit, quote.currency)}
            hint={o.dayRate(proposed)}
            required={false}
            value={typed}
            defaultValue={undefined}
            data-passing={typed === proposed || undefined}
            onChange={({ target }) => onChange(currency, target.value)}
          />
        ) : (
          <input key={name} type="hidden" name={name} value={quote.rate} />
        ),
      )}
    </FoldOut>
  );
}
