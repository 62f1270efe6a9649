import type { PageSection } from "#contract/pages.ts";
import { formatPhone } from "#domain/cuba/phone.ts";
import { inLanguage, type Language } from "#domain/text/language.ts";
import { currentTerms } from "#server/catalog/shelf/snapshot.ts";
import type { Services } from "#server/platform/services/services.ts";
import { offeredForms } from "#server/terms/payment-forms/forms.ts";
import type { SettingsRow } from "#server/terms/settings/tables.ts";
import type { StoreDetails } from "./texts/page-text.ts";

function contactLinks({ phone, email }: SettingsRow): PageSection["links"] {
  const byPhone = phone
    ? [
        { label: formatPhone(phone), url: `tel:${phone.replace(/\s/g, "")}` },
        { label: "WhatsApp", url: `https://wa.me/${phone.replace(/\D/g, "")}` },
      ]
    : [];
  return email ? [...byPhone, { label: email, url: `mailto:${email}` }] : byPhone;
}

export async function loadStoreDetails(services: Services, language: Language): Promise<StoreDetails> {
  const terms = await currentTerms(services);
  const { settings } = terms;
  const anyOf = new Intl.ListFormat(language, { type: "disjunction" });
  const networks = {
    Facebook: settings.facebookUrl,
    Instagram: settings.instagramUrl,
    X: settings.twitterUrl,
  };
  return {
    name: settings.name,
    description: inLanguage(settings.description, language),
    address: settings.address || null,
    pickupAddress: settings.pickupAddress,
    currencies: anyOf.format(terms.currencies.map(({ code }) => code)),
    paymentForms: anyOf.format(offeredForms(services, terms).map(({ name }) => inLanguage(name, language))),
    contactLinks: contactLinks(settings),
    networkLinks: Object.entries(networks).flatMap(([label, url]) => (url ? [{ label, url }] : [])),
  };
}
