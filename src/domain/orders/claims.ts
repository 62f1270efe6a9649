import type { Quantity } from "../catalog/quantity.ts";
import type { Localized } from "../text/language.ts";

export const CLAIM_PROBLEMS = ["missing", "damaged", "wrong", "other"] as const;
export type ClaimProblem = (typeof CLAIM_PROBLEMS)[number];

export const CLAIM_PROBLEM_NAMES: Record<ClaimProblem, Localized> = {
  missing: { es: "No llegó", en: "It did not arrive" },
  damaged: { es: "Llegó dañado o en mal estado", en: "It arrived damaged or spoiled" },
  wrong: { es: "Llegó otro producto", en: "The wrong product arrived" },
  other: { es: "Otro problema", en: "Another problem" },
};

export const CLAIM_ANSWERS = ["refund", "replacement", "voucher", "refusal"] as const;
export type ClaimAnswerKind = (typeof CLAIM_ANSWERS)[number];

interface Claim {
  lineId: number;
  quantity: Quantity;
  /** Null while it is open. */
  answer: ClaimAnswerKind | null;
}

export function isOpenClaim({ answer }: Pick<Claim, "answer">): boolean {
  return answer === null;
}

/** It is open, or the store has made up for the goods. */
export function isStandingClaim({ answer }: Pick<Claim, "answer">): boolean {
  return answer !== "refusal";
}

/** How much of a line can still be claimed or returned. What a claim refunded has already come off the line. */
export function unclaimedOf(line: { id: number; quantity: Quantity }, claims: Claim[]): Quantity {
  return claims
    .filter((claim) => claim.lineId === line.id && isStandingClaim(claim) && claim.answer !== "refund")
    .reduce((left, { quantity }) => left - quantity, line.quantity);
}
