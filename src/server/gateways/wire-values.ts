import { z } from "zod";
import { toDecimal } from "#domain/money/money.ts";

/** Gateways write the same field now as a number, now as a string. */
export const looseText = z.union([z.string(), z.number()]).transform(String);

export const wholeNumber = looseText.pipe(z.string().regex(/^\d{1,15}$/)).transform(Number);

/** Safe in a path. */
export const identifier = looseText.pipe(z.string().regex(/^[\w-]{1,100}$/));

/** "25.5" is 2550 minor units. A fraction of a cent is dropped, so that money is never overstated. */
export const decimalAmount = looseText
  .pipe(z.string().regex(/^\d{1,13}(\.\d+)?$/))
  .transform((text) => {
    const [whole, fraction = ""] = text.split(".");
    return Number(whole + fraction.padEnd(2, "0").slice(0, 2));
  })
  .pipe(z.number().positive());

/** Where a buyer may be sent. */
export const pageUrl = z.url({ protocol: /^https?$/ }).transform((url) => new URL(url).href);

/** For a gateway that wants a JSON number. Nothing is computed with it, and it prints as the same digits. */
export function toJsonAmount(amount: number): number {
  return Number(toDecimal(amount));
}

/** At most `length` UTF-16 units, without cutting a character in two. */
export function clip(text: string, length: number): string {
  return text.slice(0, length).replace(/[\ud800-\udbff]$/, "");
}
