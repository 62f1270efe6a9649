import type { StoreInfo } from "#contract/settings.ts";
import { pictureUrl } from "#domain/catalog/pictures.ts";
import { formatPhone, isMobile } from "#domain/cuba/phone.ts";
import { formatTotal } from "#domain/money/money.ts";
import { takesBankCards } from "#domain/orders/payment-kinds.ts";
import { inLanguage } from "#domain/text/language.ts";
import { lowestPrice } from "#server/catalog/shelf/price-list.ts";
import type { Shelf } from "#server/catalog/shelf/snapshot.ts";
import { sendsMail } from "#server/platform/mail/transport.ts";
import { oncePer } from "#server/platform/memo.ts";
import type { Services } from "#server/platform/services/services.ts";
import { currencyFormat } from "#server/terms/currencies/present.ts";
import { offeredForms } from "#server/terms/payment-forms/forms.ts";
import type { StoreTerms } from "#server/terms/store-terms/terms.ts";

/** Every page shows it, and reading a number is slow. */
const phoneOf = oncePer(({ settings: { phone } }: StoreTerms) => ({
  store_phone: phone && formatPhone(phone),
  is_landline: phone && !isMobile(phone) ? (true as const) : undefined,
}));

export function presentStore(services: Services, shelf: Shelf): StoreInfo {
  const { terms: store } = shelf.catalog;
  const { settings } = store;
  const { language } = shelf.terms;
  const lowest = settings.banners.length === 0 ? lowestPrice(shelf) : undefined;
  const banners = settings.banners.map((banner) => ({
    image: pictureUrl(banner.pictureId),
    title: inLanguage(banner.title, language),
    text: inLanguage(banner.text, language),
    link: banner.link,
  }));
  return {
    store_name: settings.name,
    store_description: inLanguage(settings.description, language),
    store_address: settings.address,
    ...phoneOf(store),
    store_email: settings.email,
    store_logo: settings.logoId && pictureUrl(settings.logoId),
    facebook_url: settings.facebookUrl,
    twitter_url: settings.twitterUrl,
    instagram_url: settings.instagramUrl,
    static_banners: banners.map(({ image }) => image),
    banners,
    lowestPriceFormatted:
      lowest === undefined ? null : formatTotal(lowest, currencyFormat(shelf.terms.currency)),
    takes_cards: offeredForms(services, store).some(({ kind }) => takesBankCards(kind)),
    sends_mail: sendsMail(services.config, settings),
    shop_page_size: settings.shopPageSize,
    accent_color: settings.accentColor,
    is_demo: settings.isDemo,
  };
}
