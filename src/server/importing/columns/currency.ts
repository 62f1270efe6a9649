import { fold } from "#domain/text.ts";

/** How a file names a currency: in a heading, in a cell, or in a line of text. */

const CURRENCY_WORDS: [code: string, words: RegExp][] = [
  ["CUP", /\b(cup|m n|mn|moneda nacional|pesos? cubanos?|pesos)\b/],
  ["USD", /\b(usd|dolar(es)?|dollars?|zelle)\b/],
  ["EUR", /\b(eur|euros?)\b/],
  ["MLC", /\bmlc\b/],
  ["GBP", /\bgbp\b/],
];
const CURRENCY_CODES = new Set(Intl.supportedValuesOf("currency"));
const ANY_NAME = CURRENCY_WORDS.map(([, words]) => words.source).join("|");
const ALONE = new RegExp(`^(en |in )?(${ANY_NAME}|[a-z]{3})$`);

export function withSignsSpelled(text: string): string {
  return text
    .replaceAll("€", " eur ")
    .replaceAll("£", " gbp ")
    .replace(/\bUS ?\$/gi, " usd ");
}

/** The folded words that a currency goes by. */
export function wordsFor(code: string): RegExp | string {
  return CURRENCY_WORDS.find(([known]) => known === code)?.[1] ?? fold(code);
}

function currenciesIn(text: string): string[] {
  const words = fold(withSignsSpelled(text));
  const alone = words.replace(/^(en|in) /, "").toUpperCase();
  if (CURRENCY_CODES.has(alone)) return [alone];
  return CURRENCY_WORDS.flatMap(([code, names]) => (names.test(words) ? code : []));
}

/** The currency that a text names. Any code counts when it stands alone, since many are words too. */
export function currencyIn(text: string): string | undefined {
  return currenciesIn(text)[0];
}

/** Of a cell that says nothing else. "Ron" and "Gel" are goods, though both are codes. */
export function currencyAlone(cell: string): string | undefined {
  if (cell.length > 30 || !ALONE.test(fold(withSignsSpelled(cell)))) return undefined;
  return /\b(ron|gel|top|all|pen|mop)\b/i.test(cell) ? undefined : currencyIn(cell);
}

/** Brackets can also hold a shop's name, such as "Euro Market" or "Bob". */
export function currencyInAside(aside: string): string | undefined {
  const rest = fold(withSignsSpelled(aside))
    .replace(/\b(en|in|por|per|x|c u|u|ud|unidad|unit|kg|lb|libra|efectivo|transferencia|cash)\b/g, "")
    .trim();
  if (/^\p{Lu}\p{Ll}{2}$/u.test(aside)) return currencyIn(`${aside} shop`);
  return currencyIn(rest.includes(" ") ? rest.replace(/\b(euro|dolar|dollar)\b/g, "shop") : rest);
}

const MAX_LINE_LENGTH = 300;
const CLAUSE_END = /[.;!|]\s|(?=precio|lista|cat[aá]logo)/i;
/** "300 CUP" is a sum, and "mayo 2026 CUP" is not. */
const SUM = /(?<![\d/.-])(?!20[2-4]\d\b)\d[\d.,]* *(cup|usd|mlc|eur|mn)\b/gi;
/** What follows these is about rates, paying or delivery, and not about the prices. */
const OTHER_MATTER =
  /(acepta|accept|\btasa\b|al cambio|tambi[eé]n|(?<=\S )pag[ao]|^\W*(cambio|domicilio|mensajer|env[ií]o)).*/i;
const INTRODUCED = new RegExp(`\\b(en|in|precios?|prices?|moneda) (?=${ANY_NAME})(?<names>.*)`);

/** The currencies that a title, a section's line or a footnote says that prices are in. */
export function currenciesOfLine(line: string): string[] {
  const clauses = withSignsSpelled(line.slice(0, MAX_LINE_LENGTH)).replace(SUM, "").split(CLAUSE_END);
  return clauses.flatMap((clause) => {
    const text = clause.replace(OTHER_MATTER, "");

    const words = fold(currencyAlone(text) ? `en ${text}` : text.replace(/[([]/g, " en "));
    const codes = text.match(/\b(CUP|USD|MLC|EUR|MN)\b/g) ?? [];
    const [, anyCode = ""] = /\b(?:precios? en|prices? in|moneda) (\w{3})\b/.exec(words) ?? [];
    return [INTRODUCED.exec(words)?.groups?.names ?? "", ...codes, anyCode].flatMap(currenciesIn);
  });
}

export function isCurrencyCode(word: string): boolean {
  return CURRENCY_CODES.has(word);
}
