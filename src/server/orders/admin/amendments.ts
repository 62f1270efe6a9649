import type { AmendmentInput } from "#contract/admin/amendments.ts";
import type { AdminOrder, ReductionInput } from "#contract/admin/orders.ts";
import { fitsUnit, toThousandths } from "#domain/catalog/quantity.ts";
import { isClosed } from "#domain/orders/order-states.ts";
import type { Language } from "#domain/text/language.ts";
import { inLanguage } from "#domain/text/language.ts";
import { soldAsMessages } from "#server/catalog/products/sold-as-messages.ts";
import type { Attempt } from "#server/people/admin-requests/repeats.ts";
import { once } from "#server/people/admin-requests/repeats.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { requireVersion } from "#server/platform/http/versions.ts";
import type { Services } from "#server/platform/services/services.ts";
import { holdMainCurrency } from "#server/terms/currencies/board.ts";
import type { Amend } from "../amending/amend-order.ts";
import { amendOrder } from "../amending/amend-order.ts";
import { isOpen, latestCharge } from "../charges/open.ts";
import { startPayment } from "../charges/progress.ts";
import { orderMessages } from "../records/messages.ts";
import type { OrderRow } from "../records/tables.ts";
import { lockOrder } from "../records/write.ts";
import { readLines } from "../views/parts.ts";
import { describeForMerchant } from "./views.ts";

/** The back office's three ways into `amendOrder`. */

/** Thrown to roll a preview's transaction back. */
class Preview extends Error {
  readonly order: AdminOrder;

  constructor(order: AdminOrder) {
    super("Only a preview");
    this.order = order;
  }
}

/** Checks a request against the locked order, and gives what to amend. */
type Request = (tx: Db, order: OrderRow) => Promise<Amend>;

export function amendmentRequest({ version, ...amend }: AmendmentInput, language: Language): Request {
  return async (tx, order) => {
    requireVersion(version, await describeForMerchant(tx, order.id, language));
    return { ...amend, language };
  };
}

export function reductionRequest(input: ReductionInput, language: Language): Request {
  const { line_id, quantity, expected_quantity, restock = false, already_refunded } = input;
  return async (tx, order) => {
    if (isClosed(order.state)) throw new Refusal(409, orderMessages.closed(order.reference));
    const lines = (await readLines(tx, [order.id]))(order.id);
    const line = lines.find(({ id }) => id === line_id);
    if (line?.quantity !== toThousandths(expected_quantity))
      throw new Refusal(409, orderMessages.lineChanged);
    if (quantity >= expected_quantity)
      throw fieldRefusal("quantity", orderMessages.notFewer(expected_quantity));
    if (quantity === 0 && lines.length === 1) throw fieldRefusal("quantity", orderMessages.lastLine);
    if (!fitsUnit(toThousandths(quantity), line.unit))
      throw fieldRefusal(
        "quantity",
        soldAsMessages.notWhole(inLanguage(line.name, language), toThousandths(quantity)),
      );
    return {
      changes: [{ kind: "quantity" as const, line_id, quantity, restock, already_refunded }],
      language,
    };
  };
}

/** The main currency goes before the order: see the order of locks in docs/architecture.md. */
async function holdOrder(tx: Db, orderId: number): Promise<OrderRow> {
  await holdMainCurrency(tx);
  return lockOrder(tx, orderId);
}

export async function saveAmendment(
  services: Services,
  attempt: Attempt,
  orderId: number,
  request: Request,
): Promise<void> {
  let toChargeAnew: OrderRow | undefined;
  await once(services.db, attempt, async (tx, author) => {
    const order = await holdOrder(tx, orderId);
    const hadOpenCharge = isOpen(await latestCharge(tx, order), order);
    const after = await amendOrder(tx, services, author, order, await request(tx, order));
    if (hadOpenCharge) toChargeAnew = after;
  });
  // The old charge is no longer offered, but is still watched: paying it leaves a refund or a balance due.
  if (toChargeAnew) await startPayment(services, toChargeAnew, toChargeAnew.language);
}

/** Makes the amendment and rolls it back, so that a preview cannot differ from what saving does. */
export async function previewAmendment(
  services: Services,
  author: TeamAuthor,
  orderId: number,
  request: Request,
): Promise<AdminOrder> {
  try {
    return await services.db.transaction(async (tx) => {
      const order = await holdOrder(tx, orderId);
      const amend = await request(tx, order);
      await amendOrder(tx, services, author, order, amend);
      throw new Preview(await describeForMerchant(tx, orderId, amend.language));
    });
  } catch (thrown) {
    if (thrown instanceof Preview) return thrown.order;
    throw thrown;
  }
}
