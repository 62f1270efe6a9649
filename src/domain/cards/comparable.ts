import { ONE, type Quantity, type Unit } from "../catalog/quantity.ts";
import { proportionOf } from "../money/money.ts";
import type { MerchantText } from "../text/language.ts";
import { type PackSize, packSizeIn } from "./pack-size.ts";

interface Named {
  id: number;
  name: MerchantText;
  unit: Unit;
}

export interface Sized extends Named {
  contents: { product: Named; quantity: Quantity }[];
}

export interface Comparable {
  price: number;
  per: PackSize["per"];
}

const MILLION = 1_000_000;

function sizeOf({ name, unit, contents }: Sized): PackSize | undefined {
  const [part, ...others] = contents;
  if (unit !== "each" || others.length > 0) return undefined;
  if (!part) return packSizeIn(name.es);
  const { product, quantity } = part;
  const one = product.unit === "each" ? packSizeIn(product.name.es) : { amount: 1, per: product.unit };
  return one && { ...one, amount: (one.amount * quantity) / ONE };
}

/** A catalogue's row never changes, so its name is read once. */
const sizes = new WeakMap<Sized, PackSize | undefined>();

/** The price per kilo, pound or litre. A pack of just one has none, since its price says as much. */
export function comparablePrice(product: Sized, price: number): Comparable | undefined {
  if (!sizes.has(product)) sizes.set(product, sizeOf(product));
  const size = sizes.get(product);
  if (!size) return undefined;
  const millionths = Math.round(size.amount * MILLION);
  const each = proportionOf(price, MILLION, millionths);
  return millionths === MILLION || each === 0 ? undefined : { price: each, per: size.per };
}
