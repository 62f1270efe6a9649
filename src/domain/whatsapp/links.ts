/** Opens a draft, and sends nothing. With no phone, WhatsApp asks whom it is for. */
export function whatsAppUrl(phone: string | null, text: string): string {
  return `https://wa.me/${phone?.replace(/\D/g, "") ?? ""}?text=${encodeURIComponent(text)}`;
}

/** WhatsApp has no way to escape its marks, so their full-width twins stand in. Search reads those as the originals. */
const TWINS: Record<string, string> = { "*": "＊", _: "＿", "~": "～", "`": "｀" };

/** A name or an address on one line, with nothing that WhatsApp would take for formatting. */
export function plain(text: string): string {
  return text
    .replace(/[*_~`]/g, (mark) => TWINS[mark] ?? mark)
    .replace(/\s+/g, " ")
    .trim();
}

export function bold(text: string): string {
  return `*${plain(text)}*`;
}

type Line = string | false | null | undefined;

/** Paragraphs of lines. What is empty is left out. */
export function paragraphs(...blocks: (Line | Line[])[]): string {
  return blocks
    .map((block) => [block].flat().filter(Boolean).join("\n"))
    .filter(Boolean)
    .join("\n\n");
}
