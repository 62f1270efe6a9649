import { changeCurrency, listCurrencies } from "#contract/currencies.ts";
import { showStoreInfo } from "#contract/settings.ts";
import { listDeliveryDays, listShippingMethods, showShipmentCalculation } from "#contract/shipping.ts";
import { CURRENCY_COOKIE } from "#domain/store/cookies.ts";
import { currentTerms, shelfFor } from "#server/catalog/shelf/snapshot.ts";
import type { Api } from "#server/platform/http/api.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import { keepCookie } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { currencyMessages } from "#server/terms/currencies/messages.ts";
import { presentCurrency } from "#server/terms/currencies/present.ts";
import { shippingMethods } from "#server/terms/zones/delivery.ts";
import { tariffOf } from "#server/terms/zones/tariff.ts";
import { deliveryDaysFor } from "./delivery-days.ts";
import { presentStore } from "./store-info.ts";

export function storeInfoRoutes(api: Api, services: Services): void {
  api.openapi(showStoreInfo, async (c) => {
    return c.json({ data: presentStore(services, await shelfFor(services, c.var.visitor)) }, 200);
  });

  api.openapi(listCurrencies, async (c) => {
    const { catalog, terms } = await shelfFor(services, c.var.visitor);
    const data = catalog.terms.currencies.map((currency) => presentCurrency(currency, terms.language));
    return c.json({ data, current_currency: presentCurrency(terms.currency, terms.language) }, 200);
  });

  api.openapi(changeCurrency, async (c) => {
    const { language } = c.var.visitor;
    const { currencies } = await currentTerms(services);
    const wanted = c.req.valid("json").currency_short_name.toUpperCase();
    const currency = currencies.find(({ code }) => code === wanted);
    if (!currency) {
      throw fieldRefusal("currency_short_name", currencyMessages.unknown(currencies.map(({ code }) => code)));
    }
    keepCookie(c, services.config, CURRENCY_COOKIE, currency.code);
    return c.json(
      { message: currencyMessages.changed[language], data: presentCurrency(currency, language) },
      200,
    );
  });

  api.openapi(listShippingMethods, async (c) => {
    const terms = await currentTerms(services);
    return c.json({ data: shippingMethods(terms.settings, c.var.visitor.language) }, 200);
  });

  api.openapi(listDeliveryDays, async (c) =>
    c.json(await deliveryDaysFor(services, c.var.visitor, c.req.valid("query")), 200),
  );

  api.openapi(showShipmentCalculation, async (c) => {
    const terms = await currentTerms(services);
    const data = {
      id: "province_and_municipality" as const,
      calculation_data: tariffOf(terms.zones),
    };
    return c.json({ data, currency: terms.mainCurrency.code }, 200);
  });
}
