import type { ReactNode } from "react";
import type { AdminCurrency } from "#contract/admin/currencies.ts";
import { conversionOf, toDecimal } from "#domain/money/money.ts";
import { toPercent } from "#domain/money/percent.ts";
import { PESOS } from "#domain/money/rates.ts";
import { EXAMPLE_DISCOUNT, stepEffect } from "#domain/money/step-effect.ts";
import { getProducts } from "#web/api/catalog.ts";
import type { ApiClient } from "#web/api/client.ts";
import { Notice } from "#web/ui/notice.tsx";
import { showAmount } from "../amounts.ts";
import { OptionsField } from "../ui/admin-fields.tsx";
import { useChoice } from "../ui/use-choice.ts";
import { useCurrencyTexts } from "./texts.ts";

/** In minor units. */
const USUAL_STEPS = [1, 5, 10, 25, 50, 1_00, 5_00, 10_00, 20_00, 50_00, 100_00];
const SAMPLE_SIZE = 30;

export interface Sample {
  name: string;
  /** In the main currency. */
  price: number;
}

/** The cheapest products on sale, which a step moves the most. */
export async function getSamples(api: ApiClient): Promise<Sample[]> {
  const { data } = await getProducts(api, { order: "cheapest", per_page: SAMPLE_SIZE });
  return data.data
    .map(({ name, main_price, computed_price }) => ({ name, price: main_price ?? computed_price }))
    .filter(({ price }) => price > 0);
}

export function useStepOptions(current = 1): (readonly [string, string])[] {
  const o = useCurrencyTexts();
  return [...new Set([...USUAL_STEPS, current])]
    .sort((a, b) => a - b)
    .map((step) => [String(step), step === 1 ? o.noStep : o.stepOf(toDecimal(step).replace(".00", ""))]);
}

/** The example is the product that the chosen step moves the most. */
export function StepField({ currency, samples }: { currency: AdminCurrency; samples: Sample[] }): ReactNode {
  const o = useCurrencyTexts();
  const { short_name: code, main, exchange_rate } = currency;
  const [chosen, field] = useChoice("price_step");
  const into = { ...conversionOf(currency), priceStep: Number(chosen) || 1 };
  const isPricedInPesos = main ? code === PESOS : Number(exchange_rate) < 0.1;
  const madeUp = { name: o.anyProduct, price: isPricedInPesos ? 299_00 : 58 };
  const [worst] = (samples.length > 0 ? samples : [madeUp])
    .map(({ name, price }) => ({ name, ...stepEffect(price, into) }))
    .sort((a, b) => b.move - a.move);
  const example =
    worst &&
    o.stepExample(
      main ? o.withDiscount(worst.name, toPercent(EXAMPLE_DISCOUNT)) : worst.name,
      showAmount(worst.onStep, code),
      showAmount(worst.toTheCent, code),
    );
  return (
    <>
      <OptionsField
        {...field}
        label={o.step}
        hint={main ? o.mainStepHint : o.stepHint}
        options={useStepOptions(currency.price_step)}
      />
      {worst?.isLarge ? (
        <Notice tone="info">
          {example} <b>{o.stepTooLarge(Math.round(worst.move * 100))}</b>
        </Notice>
      ) : (
        into.priceStep > 1 && <p role="status">{example}</p>
      )}
    </>
  );
}
