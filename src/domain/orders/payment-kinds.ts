import type { Localized } from "../text/language.ts";

export const GATEWAY_KINDS = ["transfermovil", "enzona", "tropipay", "qvapay"] as const;
export type GatewayKind = (typeof GATEWAY_KINDS)[number];

export const PAYMENT_KINDS = ["cash", "transfer", ...GATEWAY_KINDS] as const;
export type PaymentKind = (typeof PAYMENT_KINDS)[number];

export const PAYMENT_KIND_NAMES: Record<PaymentKind, Localized> = {
  cash: { es: "Efectivo", en: "Cash" },
  transfer: { es: "Transferencia", en: "Transfer" },
  transfermovil: { es: "Transfermóvil", en: "Transfermóvil" },
  enzona: { es: "EnZona", en: "EnZona" },
  tropipay: { es: "TropiPay", en: "TropiPay" },
  qvapay: { es: "QvaPay", en: "QvaPay" },
};

export function isGatewayKind(kind: PaymentKind): kind is GatewayKind {
  return kind !== "cash" && kind !== "transfer";
}

/** Visa and Mastercard. The other gateways take Cuban cards or their own balance. */
export function takesBankCards(kind: PaymentKind): boolean {
  return kind === "tropipay";
}
