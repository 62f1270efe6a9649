import { toDecimal } from "./money.ts";

/** From basis points: 1250 is "12.5". */
export function toPercent(basisPoints: number): string {
  return toDecimal(basisPoints).replace(/\.?0+$/, "");
}
