/** Lower case, without accents, and with single spaces for everything but letters and digits. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

/** Equal for names that differ only in case, accents or punctuation. */
export function nameKey(name: string): string {
  return fold(name) || name;
}

const MAX_SLUG_LENGTH = 80;

/** A slug that is not in `taken`. It is never only digits, so it cannot be mistaken for an id. */
export function uniqueSlug(name: string, taken: ReadonlySet<string>): string {
  const words = fold(name)
    .replace(/[^a-z0-9]+/g, " ")
    .slice(0, MAX_SLUG_LENGTH)
    .trim();
  const base = (/^\d*$/.test(words) ? `producto ${words}`.trim() : words).replace(/ /g, "-");
  let slug = base;
  for (let copy = 2; taken.has(slug); copy++) slug = `${base}-${copy}`;
  return slug;
}

/** NUL, its kin and half a surrogate pair: no person types them, and PostgreSQL refuses some. */
export function hasControlCharacters(text: string): boolean {
  return /[^\P{Cc}\t\n\r]|\p{Cs}/u.test(text);
}
