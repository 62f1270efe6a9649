import type { MerchantText } from "../text/language.ts";
import { fromThousandths, type Quantity, toThousandths, type Unit, weightUnit } from "./quantity.ts";
import type { Option } from "./sold-as.ts";

/** How a saved catalogue's products are sold. Only those that are not plain have a record. */

/** As the API gives them: quantities as decimals, and prices in the catalogue's currency. */
export interface SellingTerms {
  unit?: "lb" | "kg";
  step?: number;
  tiers?: { from: number; price: number; main_price?: number }[];
  max_per_order?: number;
}

interface Named {
  id: number;
  name: MerchantText;
  unit: Unit;
}

export interface SavedSoldAs {
  unit: Unit;
  selling: SellingTerms;
  family: string | null;
  options: Option[];
  /** A part that is not in the catalogue has the id 0. */
  contents: { product: Named; quantity: Quantity }[];
}

export interface PackedSoldAs extends SellingTerms {
  id: number;
  family?: string;
  options?: Option[];
  /** A part that is in the catalogue has an id, and any other a name. */
  parts?: { id?: number; name?: MerchantText; unit?: "lb" | "kg"; quantity: number }[];
}

const unlessEmpty = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);

export function packSoldAs(products: (Named & SavedSoldAs)[]): PackedSoldAs[] | undefined {
  const ids = new Set(products.map(({ id }) => id));
  const records = products.flatMap(({ id, selling, family, options, contents }) => {
    const parts = contents.map(({ product, quantity }) => ({
      ...(ids.has(product.id) ? { id: product.id } : { name: product.name }),
      unit: weightUnit(product.unit),
      quantity: fromThousandths(quantity),
    }));
    const record = {
      ...selling,
      family: family ?? undefined,
      options: unlessEmpty(options),
      parts: unlessEmpty(parts),
    };
    return Object.values(record).some((value) => value !== undefined) ? [{ id, ...record }] : [];
  });
  return unlessEmpty(records);
}

export function withSoldAs<Product extends Omit<Named, "unit">>(
  products: Product[],
  packed: PackedSoldAs[] = [],
): (Product & SavedSoldAs)[] {
  const records = new Map(packed.map(({ id, ...record }) => [id, record]));
  const names = new Map(products.map(({ id, name }) => [id, name]));
  return products.map((product) => {
    const { family = null, options = [], parts = [], ...selling } = records.get(product.id) ?? {};
    const contents = parts.map(({ id = 0, name, unit, quantity }): SavedSoldAs["contents"][number] => ({
      product: { id, name: name ?? names.get(id) ?? { es: "" }, unit: unit ?? "each" },
      quantity: toThousandths(quantity),
    }));
    return { ...product, unit: selling.unit ?? "each", selling, family, options, contents };
  });
}
