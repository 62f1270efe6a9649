import { MAX_LABEL_LENGTH, MAX_OPTIONS } from "#domain/catalog/product-limits.ts";
import type { Option } from "#domain/catalog/sold-as.ts";
import { BadValue } from "../common/draft.ts";
import { cellMessages, goodsMessages } from "../common/messages.ts";
import { quotedIf, readItems, splitOutsideQuotes, unquoted } from "./item-lists.ts";
import { readTitle } from "./values.ts";

/** "Aroma: Rosa | Tamaño: 125 g". A comma separates only before another option's name. */

const SEPARATOR = /[|\n]|(?:[,;]| \/ )(?=[^,;:|\n]*:)|;$/g;

function readLabel(text: string): string {
  const label = readTitle(unquoted(text.trim()));
  if (label === "") throw new BadValue(goodsMessages.notOptions);
  if (label.length > MAX_LABEL_LENGTH) throw new BadValue(cellMessages.tooLong(MAX_LABEL_LENGTH));
  return label;
}

export function readOptions(cell: string): Option[] {
  return readItems(cell, SEPARATOR, MAX_OPTIONS).map((item) => {
    const [name = ""] = splitOutsideQuotes(item, item.includes(":") ? /:/g : /=/g);
    return { name: readLabel(name), value: readLabel(item.slice(name.length).trim().slice(1)) };
  });
}

export function writeOptions(options: Option[]): string {
  return options
    .map(({ name, value }) => `${quotedIf(/[|:,;/]/, name)}: ${quotedIf(/[|:;]/, value)}`)
    .join(" | ");
}
