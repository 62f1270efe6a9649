import type { Basket } from "#contract/basket-reminders.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";

/** What the buyer has chosen is in the page's address, so the store prices it and a reload keeps it. */

export const SWAP_FIELD = "swap_";

export function choicesShown({ gaps, offer }: Basket): FormValues {
  return {
    ...Object.fromEntries(gaps.map(({ line_id, chosen }) => [SWAP_FIELD + line_id, String(chosen)])),
    payment: String(offer?.payment ?? ""),
  };
}

/** As the API takes them: `12:45,13:0`. */
export function swapsIn(values: FormValues): string {
  return Object.entries(values)
    .flatMap(([name, value]) =>
      name.startsWith(SWAP_FIELD) ? `${name.slice(SWAP_FIELD.length)}:${value}` : [],
    )
    .join();
}

/** The choices that a total depends on. */
export function pricedChoices(values: FormValues): string {
  return `${values.payment ?? ""} ${swapsIn(values)}`;
}

/** `here` is the page's present address, whose `again` stays. */
export function addressWith(here: Pick<URL, "pathname" | "search">, values: FormValues): string {
  const again = new URLSearchParams(here.search).get("again");
  const query = { again, payment: values.payment, swaps: swapsIn(values), day: values.delivery_day };
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `${here.pathname}?${new URLSearchParams(given)}`;
}
