import type { Basket, BasketQuery } from "#contract/basket-reminders.ts";
import { formatPhone } from "#domain/cuba/phone.ts";
import { formatTotal } from "#domain/money/money.ts";
import { inLanguage, type Language, type Localized } from "#domain/text/language.ts";
import { type Shelf, shelfFor } from "#server/catalog/shelf/snapshot.ts";
import { dayMessages } from "#server/orders/days/messages.ts";
import { openDays } from "#server/orders/days/open-days.ts";
import { fullName } from "#server/people/accounts/present.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { hashToken } from "#server/platform/tokens.ts";
import { currencyFormat } from "#server/terms/currencies/present.ts";
import { offeredForms, presentForm } from "#server/terms/payment-forms/forms.ts";
import { type Delivery, planDelivery } from "#server/terms/zones/delivery.ts";
import { DELIVERY_LABELS } from "#server/terms/zones/messages.ts";
import { checkoutMessages } from "../checkout/messages.ts";
import { type Checkout, paymentTerms, presentQuote, priceCheckout } from "../checkout/quote.ts";
import { identifierToAsk, type OpenedBasket } from "./access.ts";
import { goodsToday } from "./goods.ts";
import { type BasketHistory, basketHistory, recentOrder } from "./history.ts";
import { reminderMessages } from "./messages.ts";
import { type BasketPeople, basketPeople } from "./people.ts";

/** The last order's id, which an Idempotency-Key is made from, and a hash of what else the buyer agrees to. */
export function basketVersion({ last, standing }: BasketHistory, people: BasketPeople): string {
  const { name, lastName, phone } = people.recipient;
  const { province, municipality, address } = people.form;
  const shown = [standing?.id, name, lastName, phone, province, municipality, address];
  return `${last.id}.${hashToken(JSON.stringify(shown)).slice(0, 12)}`;
}

/** A mail may open in a browser that has never chosen a currency. */
export function withUsualCurrency(visitor: Visitor, { last }: BasketHistory): Visitor {
  return { ...visitor, currencyCode: visitor.currencyCode ?? last.currency.short_name };
}

function tryDelivery({ form }: BasketPeople, { catalog, terms }: Shelf): Delivery | Refusal {
  try {
    return planDelivery(form, catalog.terms, terms);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function presentRecipient(
  { form, recipient }: BasketPeople,
  delivery: Delivery | undefined,
  language: Language,
): Basket["recipient"] {
  const { address, municipality, province } = delivery ?? form;
  return {
    name: fullName(recipient),
    phone: formatPhone(recipient.phone),
    method: DELIVERY_LABELS[form.shipping_method][language],
    is_pickup: form.shipping_method === "local_pickup",
    address: [address, municipality, province].filter(Boolean).join(", "),
    courier_note: form.courier_note,
    second_phone: form.second_phone && formatPhone(form.second_phone),
  };
}

function obstacleIn({ lines, standing, terms }: Checkout, days: string[] | null): Localized | undefined {
  if (lines.length === 0) return reminderMessages.nothingLeft;
  if (days?.length === 0) return dayMessages.noOpenDay;
  if (!standing?.toMinimum) return undefined;
  return checkoutMessages.belowMinimum(formatTotal(standing.toMinimum, currencyFormat(terms.currency)));
}

/** Anyone but the buyer gets the goods and their prices, and nothing that tells of a person or a place. */
async function describeToOthers(
  services: Services,
  basket: OpenedBasket,
  visitor: Visitor,
  swaps?: string,
): Promise<Basket> {
  const shelf = await shelfFor(services, visitor);
  const { lines, ...shortages } = await goodsToday(services.db, shelf, basket.order, swaps);
  return {
    ...shortages,
    quote: presentQuote(priceCheckout(lines, shelf.terms)),
    asks_identifier: identifierToAsk(basket, visitor) !== undefined,
    obstacle: lines.length === 0 ? reminderMessages.nothingLeft[visitor.language] : undefined,
  };
}

export async function describeBasket(
  services: Services,
  basket: OpenedBasket,
  visitor: Visitor,
  query: BasketQuery,
): Promise<Basket> {
  if (!basket.isBuyer) return describeToOthers(services, basket, visitor, query.swaps);
  const { db } = services;
  const { language } = visitor;
  const history = await basketHistory(db, basket);
  const buyer = withUsualCurrency(visitor, history);
  const { catalog, terms: browsing } = await shelfFor(services, buyer);
  const store = catalog.terms;
  const forms = offeredForms(services, store);
  const formWith = (id: number | undefined) => forms.find((each) => each.id === id);
  const usual = formWith(history.last.paymentFormId);
  const form = formWith(query.payment) ?? usual ?? forms[0];
  const terms = form ? paymentTerms(store, buyer, form, browsing.now) : browsing;

  const { lines, ...shortages } = await goodsToday(db, { catalog, terms }, basket.order, query.swaps);
  const people = await basketPeople(db, basket, visitor.user);
  const planned = people && tryDelivery(people, { catalog, terms });
  const delivery = planned instanceof Refusal ? undefined : planned;
  const checkout = priceCheckout(lines, terms, delivery && { delivery, store });
  const shown = {
    ...shortages,
    quote: presentQuote(checkout),
    recipient: people && presentRecipient(people, delivery, language),
    asks_identifier: false,
    ordered: recentOrder(basket, history, terms.now),
  };
  const blocked = (text: Localized): Basket => ({ ...shown, obstacle: text[language] });
  if (!people || !planned) return blocked(reminderMessages.recipientDeleted);
  if (planned instanceof Refusal) return blocked(planned.text);
  if (!form) return blocked(reminderMessages.noPaymentForm);
  const days = await openDays(db, store.schedules, planned, terms.now);
  const obstacle = obstacleIn(checkout, days);
  if (obstacle) return blocked(obstacle);
  const offer = {
    version: basketVersion(history, people),
    days: days ?? [],
    payment_forms: forms.map((each) => presentForm(each, language)),
    payment: form.id,
    lost_payment: usual ? undefined : inLanguage(history.last.paymentFormName, language),
  };
  return { ...shown, offer };
}
