import { eq } from "drizzle-orm";
import type { PageSection, StorePage } from "#contract/pages.ts";
import { formatPhone, isMobile } from "#domain/cuba/phone.ts";
import { PAGE_SLUGS, type PageSlug } from "#domain/store/pages.ts";
import { inLanguage, type Language } from "#domain/text/language.ts";
import { currentTerms } from "#server/catalog/shelf/snapshot.ts";
import { httpMessages } from "#server/platform/http/messages.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { offeredForms } from "#server/terms/payment-forms/forms.ts";
import type { SettingsRow } from "#server/terms/settings/tables.ts";
import { readPlainText } from "./plain-format.ts";
import { pageTexts } from "./tables.ts";
import { about } from "./texts/about.ts";
import { contact } from "./texts/contact.ts";
import { faq } from "./texts/faq.ts";
import type { PageWriter, StoreDetails } from "./texts/page-text.ts";
import { privacyPolicy } from "./texts/privacy-policy.ts";
import { returns } from "./texts/returns.ts";
import { shippingPolicy } from "./texts/shipping-policy.ts";
import { terms } from "./texts/terms.ts";

function contactLinks({ phone, email }: SettingsRow): PageSection["links"] {
  const byPhone = phone
    ? [
        { label: formatPhone(phone), url: `tel:${phone.replace(/\s/g, "")}` },
        ...(isMobile(phone) ? [{ label: "WhatsApp", url: `https://wa.me/${phone.replace(/\D/g, "")}` }] : []),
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
    claimDays: settings.claimDays,
    currencies: anyOf.format(terms.currencies.map(({ code }) => code)),
    paymentForms: anyOf.format(offeredForms(services, terms).map(({ name }) => inLanguage(name, language))),
    contactLinks: contactLinks(settings),
    networkLinks: Object.entries(networks).flatMap(([label, url]) => (url ? [{ label, url }] : [])),
  };
}

export const WRITERS: Record<PageSlug, PageWriter> = {
  about,
  contact,
  faq,
  "privacy-policy": privacyPolicy,
  returns,
  "shipping-policy": shippingPolicy,
  terms,
};

export function knownSlug(wanted: string): PageSlug {
  const slug = PAGE_SLUGS.find((known) => known === wanted);
  if (!slug) throw new Refusal(404, httpMessages.notFound);
  return slug;
}

export async function writePage(services: Services, wanted: string, language: Language): Promise<StorePage> {
  const slug = knownSlug(wanted);
  const store = await loadStoreDetails(services, language);
  const edited = await services.db.select().from(pageTexts).where(eq(pageTexts.slug, slug));
  // The merchant's Spanish goes before the built-in English, which may promise what they took back.
  const own = edited.find((row) => row.language === language) ?? edited.find((row) => row.language === "es");
  const page = {
    ...WRITERS[slug][own?.language ?? language](store),
    ...(own && readPlainText(own.text, store, own.language)),
  };
  const sections = page.sections
    .map(({ heading, paragraphs, links = [] }) => ({
      heading,
      paragraphs: paragraphs.flatMap((text) => text || []),
      links,
    }))
    .filter(({ paragraphs, links }) => paragraphs.length + links.length > 0);
  return { slug, title: page.title, summary: page.summary, is_numbered: page.isNumbered ?? false, sections };
}
