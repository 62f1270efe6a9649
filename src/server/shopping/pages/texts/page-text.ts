import type { PageSection } from "#contract/pages.ts";
import type { Language } from "#domain/text/language.ts";

/** What a page may say of the store, in the reader's language. */
export interface StoreDetails {
  name: string;
  description: string;
  address: string | null;
  pickupAddress: string | null;
  /** 0 when the store takes no claims. */
  claimDays: number;
  /** "USD, CUP or MLC". */
  currencies: string;
  /** The payment forms that checkout offers, as a list in words. Empty when there is none. */
  paymentForms: string;
  /** The store's phone, WhatsApp and email, where it has them. */
  contactLinks: PageSection["links"];
  networkLinks: PageSection["links"];
}

/** Empty paragraphs are left out, and so is a section that ends up with nothing in it. */
export interface SectionText {
  heading: string;
  paragraphs: (string | null | false)[];
  links?: PageSection["links"];
}

export interface PageText {
  title: string;
  summary: string;
  isNumbered?: boolean;
  sections: SectionText[];
}

export type PageWriter = Record<Language, (store: StoreDetails) => PageText>;

export function section(heading: string, ...paragraphs: SectionText["paragraphs"]): SectionText {
  return { heading, paragraphs };
}

const IN_PERSON: Record<Language, (address: string | null) => string> = {
  es: (address) =>
    address ? `Nuestra dirección: ${address}` : "Puedes hablar con quien te entregue el pedido.",
  en: (address) => (address ? `Our address: ${address}` : "You can talk to whoever delivers your order."),
};

/** Where to find the store, if it has an address or no other way to be reached. */
export function inPersonLine({ address, contactLinks }: StoreDetails, language: Language): string | false {
  return (address !== null || contactLinks.length === 0) && IN_PERSON[language](address);
}

/** Ends with the ways to reach the store, of which there is always one. */
export function contactSection(
  store: StoreDetails,
  language: Language,
  heading: string,
  text: string,
): SectionText {
  return { heading, paragraphs: [text, inPersonLine(store, language)], links: store.contactLinks };
}
