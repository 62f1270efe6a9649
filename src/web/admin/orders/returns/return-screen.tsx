import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { AdminOrder } from "#contract/admin/orders.ts";
import type { ReturnedGoods, ReturnQuote } from "#contract/admin/returns.ts";
import { ApiError } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Notice } from "#web/ui/notice.tsx";
import { reloadAfterConflict } from "../../ui/admin-action.ts";
import { adminLoader } from "../../ui/admin-loader.ts";
import { ScreenHead } from "../../ui/screen-head.tsx";
import { getOrder, quoteReturn } from "../api.ts";
import { readChoice } from "./choice.ts";
import { ChooseGoods } from "./choose-goods.tsx";
import { ConfirmReturn } from "./confirm-return.tsx";
import { returnAction } from "./return-action.ts";
import { useReturnTexts } from "./texts.ts";

interface ReturnData {
  order: AdminOrder;
  /** The address has a choice made before the order changed, perhaps by that very return. */
  isStale?: boolean;
  chosen?: ReturnedGoods;
  quote?: ReturnQuote;
}

const load = adminLoader(async (api, { params: { id = "" }, query }): Promise<ReturnData> => {
  const order = (await getOrder(api, id)).data;
  const chosen = readChoice(query);
  if (chosen.version !== order.version) return { order, isStale: query.has("version") };
  if (query.has("edit")) return { order, chosen };
  try {
    return { order, chosen, quote: (await quoteReturn(api, id, chosen)).data };
  } catch (error) {
    if (error instanceof ApiError && [409, 422].includes(error.status)) return { order, isStale: true };
    throw error;
  }
});

export {
  load as loader,
  load as clientLoader,
  reloadAfterConflict as shouldRevalidate,
  returnAction as action,
  returnAction as clientAction,
};

function Step({ order, isStale, chosen, quote }: ReturnData): ReactNode {
  const o = useReturnTexts();
  if (order.status.code !== "delivered")
    return <Notice tone="info">{order.status.cancelled ? o.cancelled : o.notDelivered}</Notice>;
  if (chosen && quote) return <ConfirmReturn {...{ order, chosen, quote }} />;
  return (
    <>
      {isStale && (
        <Notice tone="info" autoFocus>
          {[o.changed, order.changes[order.changes.length - 1]?.text].filter(Boolean).join(" ")}
        </Notice>
      )}
      <ChooseGoods key={order.version} order={order} chosen={chosen} />
    </>
  );
}

export default function ReturnScreen(): ReactNode {
  const data = useLoaderData<ReturnData>();
  const { id, reference } = data.order;
  const back = { to: `/admin/orders/${id}`, label: useTexts().order.title(reference) };
  return (
    <>
      <ScreenHead title={useReturnTexts().title} back={back} />
      <Step {...data} />
    </>
  );
}
