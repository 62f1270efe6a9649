import type { ErrorBody } from "#contract/envelopes.ts";
import type { Texts } from "#web/i18n/texts.ts";

/** Why the API refused a change to the cart. The text shows away from any field, so it names the quantity. */
export function refusalText(
  { errors = {}, message, error }: Partial<ErrorBody> & { error?: string },
  t: Texts,
): string | undefined {
  if (errors.quantity) return `${t.cart.quantity}: ${errors.quantity[0]}`;
  return Object.values(errors)[0]?.[0] ?? (message || error);
}
