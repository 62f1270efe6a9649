import { HOUR } from "../time/durations.ts";
import type { GatewayKind, PaymentKind } from "./payment-kinds.ts";

/** What it takes to set up each kind of payment form. */

export const MIN_DEADLINE_MINUTES = 5;
export const MAX_DEADLINE_MINUTES: number = 30 * 24 * 60;
export const MAX_TRANSFER_FIELDS = 10;

export const ZELLE_CURRENCY = "USD";

export const GATEWAY_CURRENCIES: Record<GatewayKind, string[]> = {
  transfermovil: ["CUP"],
  enzona: ["CUP"],
  tropipay: ["USD", "EUR", "USDC"],
  qvapay: ["USD"],
};

/** The settings that never leave the server, with the names that each gateway gives them. */
export const GATEWAY_CREDENTIALS: Record<GatewayKind, Record<string, string>> = {
  transfermovil: { username: "Username", seed: "Seed", source: "Source" },
  enzona: {
    consumer_key: "Consumer key",
    consumer_secret: "Consumer secret",
    merchant_uuid: "Merchant UUID",
  },
  tropipay: { client_id: "Client ID", client_secret: "Client secret" },
  qvapay: { app_id: "App ID", app_secret: "App secret" },
};

/** For cash, the merchant's time to confirm the order. For other kinds, the buyer's time to pay. */
export function defaultDeadlineMinutes(kind: PaymentKind): number {
  return kind === "cash" ? 48 * 60 : kind === "transfer" ? 24 * 60 : 60;
}

export function deadlineMinutes(form: { kind: PaymentKind; expiresAfterMinutes: number | null }): number {
  return form.expiresAfterMinutes ?? defaultDeadlineMinutes(form.kind);
}

/** The merchant needs time to find a transfer, and a weekend or a blackout may come first. */
export const TIME_TO_CONFIRM_TRANSFER: number = 72 * HOUR;
