import { data } from "react-router";
import type { ListReview } from "#contract/shopping-lists.ts";
import { MAX_LIST_ITEMS } from "#domain/store/limits.ts";
import { type ApiClient, ApiError, attempt, UNREACHABLE } from "#web/api/client.ts";
import { randomKey } from "#web/api/random-key.ts";
import { addList, reviewList } from "#web/api/shopping-lists.ts";
import { type FormResult, type FormValues, refusedForm, seeOther } from "#web/ui/forms/form-result.ts";

export interface ListResult extends FormResult {
  review?: ListReview;
  /** The list is in the cart, but for these. */
  differences?: string[];
  isNothingChosen?: boolean;
}

export type ListReply = Response | ReturnType<typeof data<ListResult>>;

export const productField = (item: number): string => `product.${item}`;
export const quantityField = (item: number, productId: number | string): string =>
  `quantity.${item}.${productId}`;
export const searchField = (item: number): string => `search.${item}`;
/** What the item's candidates were found by. */
export const queryField = (item: number): string => `query.${item}`;

function positionsIn(values: FormValues): number[] {
  return [...Array(MAX_LIST_ITEMS).keys()].filter((item) => queryField(item) in values);
}

/** An item with a new search starts afresh. The others keep what was chosen. */
function withoutStaleChoices(values: FormValues): FormValues {
  const isStale = (name: string): boolean => {
    const item = Number(name.split(".")[1]);
    return values[searchField(item)] !== values[queryField(item)];
  };
  return Object.fromEntries(Object.entries(values).filter(([name]) => !isStale(name)));
}

async function showReview(
  api: ApiClient,
  values: FormValues,
  refused?: Partial<ListResult>,
): Promise<ListReply> {
  const searches = positionsIn(values).map(
    (item) => values[(refused ? queryField : searchField)(item)] ?? "",
  );
  const review = await attempt(reviewList(api, values.text ?? "", searches));
  if (review instanceof ApiError) return refusedForm(values, review);
  const kept = refused ? values : withoutStaleChoices(values);
  return data({ ...refused, values: { ...kept, key: kept.key || randomKey() }, review });
}

async function addAll(api: ApiClient, values: FormValues): Promise<ListReply> {
  const chosen = positionsIn(values).flatMap((item) => {
    const product_id = values[productField(item)];
    return product_id ? [{ product_id, field: quantityField(item, product_id) }] : [];
  });
  if (chosen.length === 0) return showReview(api, values, { isNothingChosen: true });
  const lines = chosen.map(({ product_id, field }) => ({ product_id, quantity: values[field] ?? "" }));
  const reply = await attempt(addList(api, values.key ?? "", lines));
  if (!(reply instanceof ApiError)) {
    const differences = [...reply.shortages, ...reply.surplus];
    return differences.length > 0 ? data({ values, differences }) : seeOther("/cart");
  }
  if (reply.status === UNREACHABLE) return refusedForm(values, reply);

  const errors = Object.entries(reply.body.errors ?? {}).map(([name, texts]) => [
    chosen[Number(name.split(".")[1])]?.field ?? name,
    texts,
  ]);
  const failure = { status: reply.status, message: reply.body.message };
  return showReview(api, values, { errors: Object.fromEntries(errors), failure });
}

export async function submitList(api: ApiClient, values: FormValues): Promise<ListReply> {
  // The key stays, or a list that is mended after a lost reply would be added twice.
  if (values.intent === "edit") return data({ values: { text: values.text ?? "", key: values.key ?? "" } });
  return values.intent === "add" ? addAll(api, values) : showReview(api, values);
}
