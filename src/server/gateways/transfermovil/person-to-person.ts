/**
 * What the app scans to fill in a transfer to a card. The code has no room for an amount or a reference.
 * The card may be spaced, and the mobile may carry Cuba's country code.
 */
export function personToPersonQr(card: string, mobile: string): string {
  const digitsOf = (text: string) => text.replace(/\D/g, "");
  return `TRANSFERMOVIL_ETECSA,TRANSFERENCIA,${digitsOf(card)},${digitsOf(mobile).slice(-8)},`;
}
