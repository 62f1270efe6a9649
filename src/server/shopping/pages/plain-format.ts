import type { Language } from "#domain/text/language.ts";
import { inPersonLine, type PageText, type SectionText, type StoreDetails } from "./texts/page-text.ts";

/** A page as a merchant types it. docs/pages.md describes the format. */

const CONTACT = { es: "[contacto]", en: "[contact]" };
const NETWORKS = { es: "[redes]", en: "[networks]" };
const HEADING = /^#+ +(.+)$/;
const LINK = /^\[([^\]]+)\]\((\/(?!\/)[\w\-/?=&%.]*)\)$/;

export function writePlainText(
  { summary, sections }: PageText,
  store: StoreDetails,
  language: Language,
): string {
  const blocks = sections.flatMap(({ heading, paragraphs, links = [] }) => {
    const marker = links === store.contactLinks ? CONTACT : links === store.networkLinks ? NETWORKS : null;
    const lines = [
      ...paragraphs.filter((text) => text && text !== inPersonLine(store, language)),
      ...(marker ? [marker[language]] : links.map(({ label, url }) => `[${label}](${url})`)),
    ];
    return lines.length > 0 ? [`# ${heading}\n${lines.join("\n")}`] : [];
  });
  return [summary, ...blocks].join("\n\n");
}

export function readPlainText(
  text: string,
  store: StoreDetails,
  language: Language,
): Pick<PageText, "summary" | "sections"> {
  let section: Required<SectionText> = { heading: "", paragraphs: [], links: [] };
  const opening = section;
  const sections = [section];
  for (const line of text.split("\n").map((typed) => typed.trim())) {
    const heading = HEADING.exec(line)?.[1];
    const [, label, url] = LINK.exec(line) ?? [];
    if (heading) {
      section = { heading, paragraphs: [], links: [] };
      sections.push(section);
    } else if (Object.values(CONTACT).includes(line.toLowerCase())) {
      section.paragraphs.push(inPersonLine(store, language));
      section.links.push(...store.contactLinks);
    } else if (Object.values(NETWORKS).includes(line.toLowerCase()))
      section.links.push(...store.networkLinks);
    else if (label && url) section.links.push({ label, url });
    else if (line) section.paragraphs.push(line);
  }
  return { summary: opening.paragraphs.shift() || "", sections };
}
