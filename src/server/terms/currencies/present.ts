import type { Currency } from "#contract/currencies.ts";
import type { CurrencyFormat } from "#domain/money/money.ts";
import { inLanguage, type Language } from "#domain/text/language.ts";
import type { CurrencyRow } from "./tables.ts";

export function currencyFormat({ code, symbol, position }: CurrencyRow): CurrencyFormat {
  return { short_name: code, symbol, position };
}

export function presentCurrency(currency: CurrencyRow, language: Language): Currency {
  return {
    id: currency.id,
    ...currencyFormat(currency),
    name: inLanguage(currency.name, language),
    main: currency.isMain,
    exchange_rate: currency.exchangeRate,
    price_step: currency.priceStep,
  };
}
