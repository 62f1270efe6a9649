import type { ReactNode } from "react";
import type { CartItem } from "#contract/cart.ts";
import type { Order } from "#contract/orders.ts";
import { useTexts } from "#web/i18n/texts.ts";
import styles from "./totals.module.css";

/** A weight is charged once it is known. Until then its line and the total are estimates. */

export function hasWeights(items: CartItem[]): boolean {
  return items.some(({ product, problem }) => product.unit && !problem);
}

export function awaitsWeighing({ products }: Order): boolean {
  return products.some(({ is_estimate }) => is_estimate);
}

/** Goes under an amount or its label. */
export function Estimate(): ReactNode {
  return <small className={`muted ${styles.reason}`}> {useTexts().cart.estimate}</small>;
}
