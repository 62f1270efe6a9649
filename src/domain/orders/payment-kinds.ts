export const GATEWAY_KINDS = ["transfermovil", "enzona", "tropipay", "qvapay"] as const;
export type GatewayKind = (typeof GATEWAY_KINDS)[number];

export const PAYMENT_KINDS = ["cash", "transfer", ...GATEWAY_KINDS] as const;
export type PaymentKind = (typeof PAYMENT_KINDS)[number];

export function isGatewayKind(kind: PaymentKind): kind is GatewayKind {
  return kind !== "cash" && kind !== "transfer";
}

/** Visa and Mastercard. The other gateways take Cuban cards or their own balance. */
export function takesBankCards(kind: PaymentKind): boolean {
  return kind === "tropipay";
}
