import type { MerchantText } from "../text/language.ts";
import { MAX_TITLE_LENGTH } from "./product-limits.ts";
import type { Option } from "./sold-as.ts";

/** Orders and packing slips show only a product's name, so a variant's name must tell its options. */

function asWords(value: string): RegExp {
  const literal = value.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  return new RegExp(`(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, "iu");
}

function withValue(name: string, value: string): string {
  const room = MAX_TITLE_LENGTH - value.length - 1;
  return `${name.slice(0, room).replace(/[\ud800-\udbff]$/, "")} ${value}`;
}

/** "Jabón" with the scent "Rosa" is "Jabón Rosa". A name that tells it already stays. */
export function nameWithOptions(name: MerchantText, options: Option[]): MerchantText {
  return options.reduce(
    (named, { value }) =>
      asWords(value).test(named.es)
        ? named
        : { es: withValue(named.es, value), en: named.en && withValue(named.en, value) },
    name,
  );
}

/** "Jabón de rosa" without "Rosa" is "Jabón". */
export function familyNameFrom(name: string, options: Option[]): string {
  const bare = options.reduce((rest, { value }) => rest.replace(asWords(value), ""), name);
  return bare.replace(/\s+/g, " ").replace(/( (de|con|sabor|aroma|a)|[ ,:()–-])+$|^[ ,:–-]+/gi, "") || name;
}

/** The name of a copy with other options. An English name that does not tell the old ones is dropped. */
export function renamedFor(name: MerchantText, before: Option[], after: Option[]): MerchantText {
  const swapped = (text: string): string | undefined => {
    let result = text;
    for (const old of before) {
      const value = after.find((option) => option.name === old.name)?.value ?? old.value;
      if (value === old.value) continue;
      if (!asWords(old.value).test(result)) return undefined;
      result = result.replace(asWords(old.value), () => value);
    }
    return result.length > MAX_TITLE_LENGTH ? undefined : result;
  };
  const es = swapped(name.es) ?? familyNameFrom(name.es, before);
  return nameWithOptions({ es, en: name.en && swapped(name.en) }, after);
}
