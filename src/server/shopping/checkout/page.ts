import { and, desc, eq } from "drizzle-orm";
import type { CheckoutDefaults } from "#contract/checkout.ts";
import type { CheckoutLists, CheckoutStart } from "#contract/checkout-page.ts";
import { formatPhone } from "#domain/cuba/phone.ts";
import { givenName } from "#domain/text/person-name.ts";
import { buyable } from "#server/catalog/inventory/availability.ts";
import { shelfFor } from "#server/catalog/shelf/snapshot.ts";
import { orders } from "#server/orders/records/tables.ts";
import type { UserRow } from "#server/people/accounts/tables.ts";
import { deliveryHabitOf } from "#server/people/beneficiaries/habits.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { presentCurrency } from "#server/terms/currencies/present.ts";
import { offeredForms, presentForm } from "#server/terms/payment-forms/forms.ts";
import type { VisitorTerms } from "#server/terms/store-terms/terms.ts";
import { shippingMethods } from "#server/terms/zones/delivery.ts";
import { tariffOf } from "#server/terms/zones/tariff.ts";
import { readCartLines } from "../cart/lines.ts";
import type { OfferedCode } from "../codes/held-code.ts";
import { verdictsOn } from "../codes/verdicts.ts";
import { chosenPlace } from "../destination/choice.ts";
import { everyOffer } from "../destination/offers.ts";
import { cartRule, cartRules } from "../offers/cart-discounts.ts";
import { rememberedFields } from "../remembered-guests/memory.ts";
import { paymentTerms, presentQuote, priceCheckout } from "./quote.ts";
import { repeatedOrder } from "./repeated-order.ts";

export async function checkoutDefaults(db: Db, user: UserRow): Promise<CheckoutDefaults> {
  const { lastBeneficiaryId, ownAddress } = await deliveryHabitOf(db, user);
  const [last] = await db
    .select({ payment: orders.paymentFormId, shippingMethod: orders.shippingMethod })
    .from(orders)
    .where(and(eq(orders.userId, user.id), eq(orders.channel, "web")))
    .orderBy(desc(orders.id))
    .limit(1);
  return {
    name: givenName(user.name, user.lastName),
    last_name: user.lastName,
    phone: user.phone && formatPhone(user.phone),
    email: user.email,
    buyer_address: user.address,
    beneficiary_id: lastBeneficiaryId,
    shipping_method: last && last.shippingMethod !== "counter" ? last.shippingMethod : null,
    payment: last?.payment ?? null,
    own_address: ownAddress,
  };
}

export async function checkoutLists(services: Services, visitor: Visitor): Promise<CheckoutLists> {
  const shelf = await shelfFor(services, visitor);
  const store = shelf.catalog.terms;
  const forms = offeredForms(services, store);
  return {
    payment_forms: forms.map((form) => presentForm(form, visitor.language)),
    shipping_methods: shippingMethods(store.settings, visitor.language),
    tariff: tariffOf(store.zones),
    cart_rules: cartRules(shelf),
  };
}

export async function checkoutStart(
  services: Services,
  visitor: Visitor,
  held?: OfferedCode,
): Promise<CheckoutStart> {
  const { db } = services;
  const { catalog, terms } = await shelfFor(services, visitor);
  const forms = offeredForms(services, catalog.terms);
  const imposed = forms.map((form) => paymentTerms(catalog.terms, visitor, form, terms.now));
  const others = new Map(imposed.map((other) => [other.currency.code, other]));
  others.delete(terms.currency.code);
  const lines = await readCartLines(db, visitor.owner);
  const quoteIn = (chosen: VisitorTerms) => presentQuote(priceCheckout(lines, chosen));
  return {
    repeat: await repeatedOrder(db, visitor, terms.now),
    defaults: visitor.user && (await checkoutDefaults(db, visitor.user)),
    remembered: visitor.user ? undefined : await rememberedFields(db, visitor.owner, terms.now),
    currencies: catalog.terms.currencies.map((currency) => presentCurrency(currency, terms.language)),
    chosen_place: chosenPlace(visitor, catalog.terms),
    offers: await everyOffer(db, catalog.terms.schedules, terms.now),
    quote: quoteIn(terms),
    coupon: held && {
      code: held.coupon.code,
      // The store says when it has ended: a phone's clock may be wrong.
      rule: held.fault ? undefined : { ...cartRule({ catalog, terms }, held.coupon), ends_at: null },
      ...verdictsOn(buyable(lines), terms, held),
    },
    other_quotes: [...others.values()].map(quoteIn),
  };
}
