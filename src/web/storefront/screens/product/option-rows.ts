import type { Variant } from "#contract/catalog.ts";
import { variantLabel } from "../../parts/cards/variant-choice.tsx";

interface OptionRow {
  /** Undefined for a family that is listed whole. */
  name?: string;
  links: { label: string; variant: Variant }[];
}

const valueIn = ({ options }: Variant, name: string): string | undefined =>
  options.find((option) => option.name === name)?.value;

/**
 * A row for each option, in which each value leads to the variant that is most like the current one. Earlier rows
 * count for more, so choosing from the top down reaches every variant even when some combinations do not exist.
 */
export function optionRows(current: Variant, variants: Variant[]): OptionRow[] {
  const names = variants[0]?.options.map(({ name }) => name) ?? [];
  const isRegular = variants.every(
    (variant) => variant.options.length === names.length && names.every((name) => valueIn(variant, name)),
  );
  if (!isRegular || names.length === 0)
    return [{ links: variants.map((variant) => ({ label: variantLabel(variant), variant })) }];

  const likeness = (variant: Variant): number =>
    [...names.map((name) => valueIn(variant, name) === valueIn(current, name)), variant.in_stock].reduce(
      (score, isAlike) => 2 * score + Number(isAlike),
      0,
    );
  return names.map((name) => {
    const best = new Map<string, Variant>();
    for (const variant of variants) {
      const value = valueIn(variant, name) ?? "";
      const rival = best.get(value);
      if (!rival || likeness(variant) > likeness(rival)) best.set(value, variant);
    }
    return { name, links: Array.from(best, ([label, variant]) => ({ label, variant })) };
  });
}
