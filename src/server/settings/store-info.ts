import type { StoreInfo } from "#contract/settings.ts";
import { inLanguage, type Language } from "#domain/language.ts";
import { formatPhone } from "#domain/phone.ts";
import { pictureUrl } from "#domain/pictures.ts";
import type { SettingsRow } from "./tables.ts";

export function presentStore(settings: SettingsRow, language: Language): StoreInfo {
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
    store_phone: settings.phone && formatPhone(settings.phone),
    store_email: settings.email,
    store_logo: settings.logoId && pictureUrl(settings.logoId),
    facebook_url: settings.facebookUrl,
    twitter_url: settings.twitterUrl,
    instagram_url: settings.instagramUrl,
    static_banners: banners.map(({ image }) => image),
    banners,
    accent_color: settings.accentColor,
    is_demo: settings.isDemo,
  };
}
