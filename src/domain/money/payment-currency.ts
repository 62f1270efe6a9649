/** The currency that an order is made in: the visitor's if the payment form takes it, else the form's first. */
export function paymentCurrency(accepted: string[], visitorCode: string): string {
  return accepted.includes(visitorCode) ? visitorCode : (accepted[0] ?? visitorCode);
}
