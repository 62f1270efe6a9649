import type { Standing } from "#domain/money/thresholds.ts";
import type { Texts } from "#web/i18n/texts.ts";

interface Goal {
  missing: number;
  message: string;
}

/** The one thing that the cart says is missing: the minimum order, or else the nearer of free delivery and a discount. */
export function nextGoal(
  standing: Standing | undefined,
  discount: Goal | undefined,
  t: Texts["delivery"],
  money: (amount: number) => string,
): Goal | undefined {
  const { toMinimum, toFree } = standing ?? {};
  if (toMinimum) return { missing: toMinimum, message: t.toMinimum(money(toMinimum)) };
  if (!toFree || (discount && discount.missing < toFree)) return discount;
  return { missing: toFree, message: t.toFree(money(toFree)) };
}
