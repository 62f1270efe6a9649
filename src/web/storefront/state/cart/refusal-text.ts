import type { ErrorBody } from "#contract/envelopes.ts";
import type { Texts } from "#web/i18n/texts.ts";

/** Why the API refused a change to the cart. It shows away from any field, so a bare rule says that it is the quantity's. */
export function refusalText(
  { errors = {}, message, error }: Partial<ErrorBody> & { error?: string },
  t: Texts,
): string | undefined {
  const [cause] = errors.quantity ?? [];
  // A cause that is the whole message is a sentence of its own, and names its product.
  if (cause && cause !== message) return `${t.cart.quantity}: ${cause}`;
  return Object.values(errors)[0]?.[0] ?? (message || error);
}
