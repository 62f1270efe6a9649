import { showAmount, showLine } from "../catalog/quantity.ts";
import { formatMoney } from "../money/money.ts";
import type { Language } from "../text/language.ts";
import { fold } from "../text/text.ts";
import { plain } from "./links.ts";
import { WHATSAPP_TEXTS } from "./texts.ts";

/** How today's list words its products. */

/** A product as the shop shows it. */
export interface ListedGood {
  name: string;
  price: number;
  computed_price: number;
  unit?: "lb" | "kg";
  tiers?: { from: number; price: number }[];
  family: string | null;
  /** The values of its options, such as "Rosa". */
  options: string[];
  parts?: { name: string; quantity: number; unit?: "lb" | "kg" }[];
}

export interface ListLine {
  text: string;
  products: number;
}

/** Past this, a combo's parts are left to the store's page, and variants get a line each. */
const LONGEST_DETAIL = 400;

function priceOf(good: ListedGood, code: string, language: Language): string {
  const { price, computed_price, unit, tiers = [] } = good;
  const figure = (amount: number): string =>
    formatMoney(amount, { short_name: code, symbol: "", position: "front" }).replace(/\.00$/, "");
  const former = computed_price < price ? `~${figure(price)}~ ` : "";
  const wholesale = tiers.map(
    (tier) => `${WHATSAPP_TEXTS[language].from} ${showAmount(tier.from, unit)}: ${figure(tier.price)}`,
  );
  return `${former}${figure(computed_price)} ${code}${unit ? `/${unit}` : ""}${inBrackets(wholesale, "; ")}`;
}

function inBrackets(items: string[], separator: string): string {
  const text = items.join(separator);
  return text && text.length <= LONGEST_DETAIL ? ` (${text})` : "";
}

function labelOf({ name, options, parts = [] }: ListedGood): string {
  const unsaid = options.filter((value) => !` ${fold(name)} `.includes(` ${fold(value)} `));
  return name + inBrackets(unsaid, " ") + inBrackets(parts.map(showLine), " + ");
}

/** In the order of their names. A family's variants share a line when they cost the same. */
export function listLines(goods: ListedGood[], currency: string, language: Language): ListLine[] {
  const groups = new Map<string | ListedGood, { price: string; members: ListedGood[] }>();
  for (const good of goods) {
    const price = priceOf(good, currency, language);
    const isPlainVariant = good.family && good.options.length > 0 && !good.parts;
    const key = isPlainVariant ? `${price}\n${good.family}` : good;
    groups.set(key, { price, members: [...(groups.get(key)?.members ?? []), good] });
  }
  const lines = [...groups.values()].flatMap(({ price, members }) => {
    const line = (label: string, products: number): ListLine => ({
      text: `• ${plain(label)}: ${price}`,
      products,
    });
    const choices =
      members.length > 1 &&
      inBrackets(
        members.map(({ options }) => options.join(" ")),
        " / ",
      );
    return choices
      ? line(members[0]?.family + choices, members.length)
      : members.map((good) => line(labelOf(good), 1));
  });
  const { compare } = new Intl.Collator(language, { numeric: true });
  return lines.sort((a, b) => compare(a.text, b.text));
}
