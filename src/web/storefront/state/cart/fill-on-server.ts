import { ApiError, UNREACHABLE } from "#web/api/client.ts";
import { type FormReply, type FormValues, refusedForm } from "#web/ui/forms/form-result.ts";
import { refreshCart, sendPending } from "./cart-store.ts";

/**
 * For a `clientAction` that has the server change the cart's lines. A waiting change sets a line's whole quantity,
 * and would undo the server's: so it is sent first, or the form is refused.
 */
export async function fillCartOnServer<Outcome>(
  values: FormValues,
  fill: () => Promise<Outcome>,
): Promise<Outcome | FormReply> {
  if (!(await sendPending())) return refusedForm(values, new ApiError(UNREACHABLE));
  const outcome = await fill();
  await refreshCart();
  return outcome;
}
