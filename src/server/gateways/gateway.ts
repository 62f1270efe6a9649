import type { Language } from "#domain/text/language.ts";

/** One try at paying one order. */
export interface Charge {
  /** Twelve digits, unique to this try. */
  externalId: string;
  /** In minor units. */
  amount: number;
  currency: string;
}

export interface ChargeRequest extends Charge {
  description: string;
  language: Language;
  /** Where the buyer comes back to, whatever happened. */
  returnUrl: string;
  /** Where the gateway posts its notices. It holds a secret of this try, which the buyer must never see. */
  noticeUrl: string;
  expiresAt: Date;
}

export interface StartedCharge {
  /** The gateway's own id for the charge. */
  gatewayId: string;
  /** A page to send the buyer to, or a code to scan with the link that opens the app instead. */
  next: { url: string } | { qr: string; appUrl: string };
}

/** Money that the gateway vouches for. It may differ from what was asked. */
export interface Receipt {
  /** The same in a notice and in a query, so that the money counts once. */
  id: string;
  amount: number;
  currency: string;
}

export type ChargeStatus = { state: "pending" | "failed" } | { state: "paid"; receipts: Receipt[] };

export interface Notice {
  /** As it arrived: a signature may cover its exact bytes. */
  body: string;
  headers: Headers;
}

/** The gateway is down, slow, or answered nonsense. Its message holds no secret, so it may be logged. */
export class GatewayFailure extends Error {}

/** The gateway wants to be left alone for a while. */
export class GatewayThrottled extends GatewayFailure {
  /** Its Retry-After header, as it came. */
  readonly retryAfter: string | undefined;

  constructor(message: string, retryAfter: string | undefined) {
    super(message);
    this.retryAfter = retryAfter;
  }
}

/** Each call to the gateway has a time-out, and fails with a `GatewayFailure`. */
export interface Gateway {
  /** The currencies that the gateway takes. */
  currencies: string[];
  /** The smallest charge, in minor units. */
  minimumAmount: number;
  /** How long the gateway may still take a charge's money after the request's `expiresAt`, in milliseconds. */
  payableAfterExpiry: number;
  start(request: ChargeRequest): Promise<StartedCharge>;
  /** Asks the gateway itself. Where money moves only on the store's word, `mayCapture` gives that word. */
  check(
    charge: Charge & { gatewayId: string; createdAt: Date },
    options: { mayCapture: boolean },
  ): Promise<ChargeStatus>;
  /** What a signed notice proves. "unsigned" means that only `check` can tell; "forged", that it is not this charge's. */
  readNotice(notice: Notice, charge: Charge & { gatewayId: string }): ChargeStatus | "unsigned" | "forged";
  /** The body with which a notice is answered. */
  acknowledgement: object;
}
