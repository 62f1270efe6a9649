import type { AdminOrder } from "#contract/admin/orders.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { ApiError, attempt } from "#web/api/client.ts";
import type { Amendment } from "../api.ts";
import { previewAmendment } from "../api.ts";
import { type Answer, useAnswer } from "../use-answer.ts";

export interface Preview {
  after: AdminOrder;
  /** What the stock lacks, a sentence for each product. Empty when it lacks nothing. */
  shortages: string;
  /** What saving sends. */
  body: Amendment;
}

/** Asks without `correct_stock` first, so that the stock is never corrected for a shortage that nobody saw. */
async function preview(id: string, input: Amendment): Promise<Preview> {
  const first = await attempt(previewAmendment(browserApi, id, input));
  const shortages = (first instanceof ApiError && first.body.errors?.correct_stock?.join(" ")) || "";
  if (first instanceof ApiError && !shortages) throw first;
  const body = { ...input, correct_stock: shortages !== "" };
  const { data } = first instanceof ApiError ? await previewAmendment(browserApi, id, body) : first;
  return { after: data, shortages, body: { ...body, expected_total: data.total } };
}

export function usePreview(orderId: number, input: Amendment | undefined): Answer<Preview | undefined> {
  return useAnswer(input && JSON.stringify(input), async () => input && preview(String(orderId), input));
}
