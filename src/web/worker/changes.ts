import { SHELL_PATH } from "../browser/worker-protocol.ts";
import { forgetCheckout, forgetPages, handPagesToGuest, PAGES_CACHE, viewerOf } from "./copies.ts";

/** The writes after which what is saved is someone else's, for another recipient, or in the wrong currency or language. */

const DELETES_ACCOUNT = /^DELETE \/api\/(user\/account|users\/\d+)$/;
const MAY_CHANGE_USER =
  /^POST \/((api\/)?(login|reset-password|courier-links|admin\/join)|account$|profile$)/;
const SETS_PREFERENCE = /^POST \/(preferences|api\/currencies\/change-currency)$/;
const BRINGS_RECIPIENT =
  /^POST \/(api\/cart-links\/.+\/take|cart\/.+\/pay|api\/order-links\/.+\/reorder|order\/.+\/again|api\/baskets\/.+\/cart|basket\/.+)$/;

export function outdatesCopies(call: string): boolean {
  return [DELETES_ACCOUNT, MAY_CHANGE_USER, SETS_PREFERENCE, BRINGS_RECIPIENT].some((pattern) =>
    pattern.test(call),
  );
}

async function chosenTerm(request: Request): Promise<string | undefined> {
  if (request.headers.get("Content-Type")?.includes("json"))
    return (await request.json()).currency_short_name;
  const form = new URLSearchParams(await request.text());
  return form.get("language") ?? form.get("currency") ?? undefined;
}

/** Choosing again what is already in use costs nobody their pages. */
async function forgetOtherTerms(term: string): Promise<void> {
  if (!(await viewerOf(PAGES_CACHE, SHELL_PATH))?.split(" ").includes(term)) await forgetPages();
}

/** The page gets its answer only once the caches are clean. */
export async function carryChange(request: Request, call: string): Promise<Response> {
  if (BRINGS_RECIPIENT.test(call)) {
    await forgetCheckout().catch(console.warn);
    return fetch(request);
  }
  // Also before: the session may end and the answer be lost.
  if (DELETES_ACCOUNT.test(call)) await handPagesToGuest();
  const isPreference = SETS_PREFERENCE.test(call);
  const term = isPreference && (await chosenTerm(request.clone()).catch(() => undefined));
  const response = await fetch(request);
  // A redirect's status is 0 here.
  if (response.status < 400) {
    if (term) await forgetOtherTerms(term).catch(console.warn);
    if (!isPreference) await forgetPages().catch(console.warn);
  }
  return response;
}
