import { fold } from "#domain/text/text.ts";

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
const ALONE = new RegExp(`^(en |in )?(${ANY_NAME}|cuc|mxn|cad|brl|cop|dop|ars|clp|ves|chf|cny|rub)$`);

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

function codesOfWords(folded: string): string[] {
  return CURRENCY_WORDS.flatMap(([code, names]) => (names.test(folded) ? code : []));
}

function currenciesIn(text: string): string[] {
  const words = fold(withSignsSpelled(text));
  const alone = words.replace(/^(en|in) /, "").toUpperCase();
  return CURRENCY_CODES.has(alone) ? [alone] : codesOfWords(words);
}

/** The currency that a text names. Any code counts when it stands alone, since many are words too. */
export function currencyIn(text: string): string | undefined {
  return currenciesIn(text)[0];
}

/** The currency of a cell that says nothing else. Not every code counts: "Ron" and "kgs" are codes too. */
export function currencyAlone(cell: string): string | undefined {
  return cell.length <= 30 && ALONE.test(fold(withSignsSpelled(cell))) ? currencyIn(cell) : undefined;
}

const AROUND_CURRENCY =
  /\b(en|in|por|per|x|c u|u|ud|unidad|unit|kg|lb|libra|efectivo|transferencia|cash|usa?|americano|estadounidense)\b/g;

/** Brackets can also hold a shop's name, such as "Euro Market", "Coffee Cup" or "Bob". */
export function currencyInAside(aside: string): string | undefined {
  const withoutCups = aside.replace(/(?<=\p{Lu}\p{Ll}{2,} )Cup\b/gu, "");
  const rest = fold(withSignsSpelled(withoutCups)).replace(AROUND_CURRENCY, "").trim();
  const isName = rest.includes(" ") || /^\p{Lu}\p{Ll}{2}$/u.test(aside);
  return isName ? codesOfWords(rest.replace(/\b(euro|dolar|dollar)\b/g, ""))[0] : currencyIn(rest);
}

const MAX_LINE_LENGTH = 300;
const CLAUSE_END = /[.;!|]\s|(?=precio|lista|cat[aá]logo)/i;
/** "300 CUP" is a sum, and "mayo 2026 CUP" is not. */
const SUM = /(?<![\d/.-])(?!20[2-4]\d\b)\d[\d.,]* *(cup|usd|mlc|eur|mn|euros|d[oó]lares|pesos)\b/gi;
/** What follows these is about rates, paying or delivery, and not about the prices. */
const OTHER_MATTER =
  /(acepta|accept|equivalent|\btasa\b|al cambio|tambi[eé]n|(?<=\S )pag[ao]|^\W*(cambio|domicilio|mensajer|env[ií]o)).*/i;
const UNMISTAKABLE = /\b(usd|mlc|eur|euros|dolares|m n|moneda nacional|pesos cubanos)\b/g;
/** "Cup" and "Euro" may be part of a name, unless a word introduces them. */
const INTRODUCED = new RegExp(`\\b(en|in|precios?|prices?|moneda) (?=${ANY_NAME})(?<names>.*)`);

/** The currencies that a title, a section's line or a footnote says that prices are in. */
export function currenciesOfLine(line: string): string[] {
  const clauses = withSignsSpelled(line.slice(0, MAX_LINE_LENGTH)).replace(SUM, "").split(CLAUSE_END);
  return clauses.flatMap((clause) => {
    const text = clause.replace(OTHER_MATTER, "");
    const words = fold(currencyAlone(text) ? `en ${text}` : text.replace(/[([]/g, " en "));
    const codes = [...(text.match(/\b(CUP|MN)\b/g) ?? []), ...(words.match(UNMISTAKABLE) ?? [])];
    const [, anyCode = ""] = /\b(?:precios? en|prices? in|moneda) (\w{3})\b/.exec(words) ?? [];
    return [INTRODUCED.exec(words)?.groups?.names ?? "", ...codes, anyCode].flatMap(currenciesIn);
  });
}

export function isCurrencyCode(word: string): boolean {
  return CURRENCY_CODES.has(word);
}
