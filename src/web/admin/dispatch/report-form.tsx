import type { ReactNode } from "react";
import type { Delivery } from "#contract/admin/dispatch.ts";
import { type Exchange, settle } from "#domain/orders/tenders.ts";
import { ApiError } from "#web/api/client.ts";
import { reckon } from "../money/reckon.ts";
import { readTenders, typedIn } from "../money/tender-form.ts";
import type { Submission } from "../ui/admin-action.ts";
import { useAdmin } from "../ui/admin-data.ts";
import type { Deed } from "./phone/reports.ts";

/** A report's form carries all that the report needs, so that it is read alike on the phone and on the server. */

interface Seen extends Pick<Delivery, "id" | "reference" | "version" | "due"> {
  userId: number;
  exchanges: [Exchange, ...Exchange[]];
}

export function SeenDelivery({ delivery }: { delivery: Delivery }): ReactNode {
  const { id, reference, version, due, exchanges } = delivery;
  const seen = { id, reference, version, due, exchanges, userId: useAdmin().user.id };
  return <input type="hidden" name="seen" value={JSON.stringify(seen)} />;
}

export function readSeen({ fields }: Submission): Seen {
  try {
    const seen: Seen = JSON.parse(fields.text("seen"));
    if (Number.isInteger(seen.id)) return seen;
  } catch {
    // Refused below.
  }
  throw new ApiError(400);
}

export function readStep(submission: Submission, kind: "out_for_delivery" | "delivered" | "missed"): Deed {
  const { id, reference, version } = readSeen(submission);
  return { orderId: id, reference, body: { kind, version } };
}

export function readCollected(submission: Submission): Deed {
  const { id, reference, version, due, exchanges } = readSeen(submission);
  const tendered = submission.fields.checked(readTenders(submission.fields));
  const rates = exchanges.map((exchange) => ({ ...exchange, rate: exchange.rate ?? undefined }));
  return {
    orderId: id,
    reference,
    body: { kind: "collected", version, ...tendered, expected_due: due, exchanges: rates },
  };
}

/** What the form has shown the courier, for the sheet's totals until the store has the report. */
export function reckonMoney(submission: Submission): NonNullable<Deed["money"]> {
  const { due, exchanges } = readSeen(submission);
  const { tenders, change } = reckon(due, exchanges, typedIn(submission.values));
  const given = tenders.filter(({ amount }) => amount > 0);
  const cash = given
    .filter(({ method }) => method === "cash")
    .map(({ amount, currency }) => ({ amount, currency }));
  return {
    value: due - settle(due, exchanges[0], given).left,
    cash: [...cash, ...change.map(({ amount, currency }) => ({ amount: -amount, currency }))],
    change,
  };
}
