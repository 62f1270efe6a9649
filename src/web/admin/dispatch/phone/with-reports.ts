import type { Delivery } from "#contract/admin/dispatch.ts";
import { isClosed, ORDER_STATE_NAMES, orderFlags } from "#domain/orders/order-states.ts";
import type { Language } from "#domain/text/language.ts";
import type { Report } from "./reports.ts";

/**
 * The reports that a sheet does not show yet. One whose reply was lost may be on it already. The sheet names only
 * the latest, and what was answered before one of those is on it too.
 */
export function uncounted(reports: Report[], sheetKeys: string[]): Report[] {
  const lastTurn = Math.max(
    0,
    ...reports.filter(({ key }) => sheetKeys.includes(key)).map(({ turn }) => turn),
  );
  return reports.filter(
    ({ key, state, turn }) =>
      !sheetKeys.includes(key) &&
      (state === "answered" ? turn > lastTurn : state === "waiting" || state === "tried"),
  );
}

function afterReport(delivery: Delivery, { body, money, happenedAt }: Report, language: Language): Delivery {
  const { status, paid, due, cash_to_collect, history_length } = delivery;
  if (body.kind === "collected") {
    const { value = 0, change = [] } = money ?? {};
    return {
      ...delivery,
      paid: paid + value,
      due: Math.max(0, due - value),
      cash_to_collect: Math.max(0, cash_to_collect - value),
      change: change.map((back) => ({ ...back, rate: null })),
    };
  }
  if (isClosed(status.code) || status.code === body.kind) return delivery;
  if (body.kind === "missed")
    return { ...delivery, missed_at: new Date(happenedAt).toISOString(), previous_state: null };
  const code = body.kind;
  return {
    ...delivery,
    status: { code, name: ORDER_STATE_NAMES[code][language], ...orderFlags(code, status.paid) },
    history_length: history_length + 1,
    missed_at: null,
    previous_state: null,
  };
}

/** A delivery as it will be once the store has its reports. */
export function withReports(delivery: Delivery, reports: Report[], language: Language): Delivery {
  return reports
    .filter(({ orderId }) => orderId === delivery.id)
    .reduce((before, report) => afterReport(before, report, language), delivery);
}
