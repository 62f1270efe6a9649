export type CubanId = { id: string } | { failure: "notElevenDigits" | "impossibleBirthDate" };

/**
 * Reads a carné de identidad: YYMMDD, a century digit, and four more.
 * No algorithm for its check digit is public, so that digit is not verified.
 */
export function parseCubanId(typed: string): CubanId {
  const id = typed
    .normalize("NFKC")
    .replace(/^\s*c\.?i\.?:?/i, "")
    .replace(/[\s.\p{Pd}\p{Cf}/]/gu, "");
  if (!/^\d{11}$/.test(id)) return { failure: "notElevenDigits" };

  const centuryDigit = Number(id[6]);
  const century = centuryDigit === 9 ? 1800 : centuryDigit <= 5 ? 1900 : 2000;
  const month = Number(id.slice(2, 4)) - 1;
  const birth = new Date(Date.UTC(century + Number(id.slice(0, 2)), month, Number(id.slice(4, 6))));
  // Date rolls an impossible day or month over into another month.
  return birth.getUTCMonth() === month ? { id } : { failure: "impossibleBirthDate" };
}
