import { and, eq } from "drizzle-orm";
import type { EditablePage, PageInput, PageSummary } from "#contract/admin/pages.ts";
import { PAGE_SLUGS } from "#domain/store/pages.ts";
import { isLanguage } from "#domain/text/language.ts";
import { type Author, logChange } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { httpMessages } from "#server/platform/http/messages.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { requireVersion, versionOf } from "#server/platform/http/versions.ts";
import type { Services } from "#server/platform/services/services.ts";
import { lockSettings } from "#server/terms/settings/row.ts";
import { writePlainText } from "./plain-format.ts";
import { pageTexts } from "./tables.ts";
import { knownSlug, loadStoreDetails, WRITERS } from "./write-page.ts";

interface PageName {
  slug: string;
  language: string;
}

type BuiltIn = Pick<EditablePage, "slug" | "language" | "text"> & { title: string };

async function builtInPage(services: Services, { slug: wanted, language }: PageName): Promise<BuiltIn> {
  if (!isLanguage(language)) throw new Refusal(404, httpMessages.notFound);
  const slug = knownSlug(wanted);
  const store = await loadStoreDetails(services, language);
  const page = WRITERS[slug][language](store);
  return { slug, language, title: page.title, text: writePlainText(page, store, language) };
}

const isPage = ({ slug, language }: BuiltIn) =>
  and(eq(pageTexts.slug, slug), eq(pageTexts.language, language));

async function presentPage(db: Db, builtIn: BuiltIn): Promise<EditablePage> {
  const [own] = await db.select().from(pageTexts).where(isPage(builtIn));
  const { slug, language, text } = own ?? builtIn;
  return { slug, language, text, is_edited: own !== undefined, version: versionOf(own?.text ?? null) };
}

export async function listPages(db: Db): Promise<PageSummary[]> {
  const edited = await db.select({ slug: pageTexts.slug, language: pageTexts.language }).from(pageTexts);
  return PAGE_SLUGS.map((slug) => ({
    slug,
    edited_languages: edited.filter((row) => row.slug === slug).map(({ language }) => language),
  }));
}

export async function showPageText(services: Services, name: PageName): Promise<EditablePage> {
  return presentPage(services.db, await builtInPage(services, name));
}

export async function savePageText(
  services: Services,
  author: Author,
  name: PageName,
  input: PageInput,
): Promise<EditablePage> {
  const builtIn = await builtInPage(services, name);
  const { slug, language, title } = builtIn;
  // Untouched Spanish goes on following the store's details. English is always stored, or the Spanish would show.
  const text = language === "es" && input.text === builtIn.text ? null : input.text;
  return services.db.transaction(async (tx) => {
    await lockSettings(tx);
    const before = await presentPage(tx, builtIn);
    requireVersion(input.version, before);
    if (text === (before.is_edited ? before.text : null)) return before;
    await tx.delete(pageTexts).where(isPage(builtIn));
    if (text !== null) await tx.insert(pageTexts).values({ slug, language, text });
    const summary =
      text === null
        ? { es: `Volvió al texto original de «${title}»`, en: `Went back to the built-in text of "${title}"` }
        : { es: `Cambió la página «${title}»`, en: `Changed the page "${title}"` };
    await logChange(tx, author, { area: "settings", summary });
    return presentPage(tx, builtIn);
  });
}
