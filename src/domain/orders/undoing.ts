/** A payment, with what is left of it once its undone part is taken off. */
export interface StandingPayment {
  id: number;
  method: string;
  amount: number;
}

/**
 * How much an undoing takes off each payment, given the latest first. It takes a payment of its own amount, or else
 * the latest payments. Either way, payments by its own method come first.
 */
export function shareUndoing(
  payments: StandingPayment[],
  undoing: Omit<StandingPayment, "id">,
): { id: number; amount: number }[] {
  const isOwnMethod = ({ method }: StandingPayment): boolean => method === undoing.method;
  const inOrder = [...payments.filter(isOwnMethod), ...payments.filter((payment) => !isOwnMethod(payment))];
  const exact = inOrder.find(({ amount }) => amount === undoing.amount);
  let left = undoing.amount;
  return (exact ? [exact] : inOrder).flatMap((payment) => {
    const amount = Math.min(left, payment.amount);
    left -= amount;
    return amount > 0 ? [{ id: payment.id, amount }] : [];
  });
}

/** A gateway's payment is recorded on its own word, so it is nobody's mistake. */
export function isByHand({ method }: { method: string }): boolean {
  return method === "cash" || method === "transfer";
}
