import { and, eq } from "drizzle-orm";
import type { PaymentKind } from "#domain/orders/payment-kinds.ts";
import { currentTerms } from "#server/catalog/shelf/snapshot.ts";
import type { ChargeStatus, Gateway } from "#server/gateways/gateway.ts";
import { onlyRow } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import { gatewayOf } from "#server/terms/payment-forms/forms.ts";
import { paymentForms } from "#server/terms/payment-forms/tables.ts";
import { recordPayment } from "../payments/record.ts";
import { lockOrder } from "../records/write.ts";
import { type ChargeRow, charges } from "./tables.ts";

/** A charge that its gateway knows of, with that gateway. */
export interface LiveCharge extends ChargeRow {
  gatewayId: string;
  gateway: Gateway;
  method: PaymentKind;
}

/** A form that is no longer offered still settles its charges, as long as it has its credentials. */
export async function withGateway(services: Services, charge: ChargeRow): Promise<LiveCharge | null> {
  const form = onlyRow(
    await services.db.select().from(paymentForms).where(eq(paymentForms.id, charge.paymentFormId)),
  );
  const gateway = gatewayOf(services, form, await currentTerms(services));
  const { gatewayId } = charge;
  return gateway && gatewayId !== null ? { ...charge, gatewayId, gateway, method: form.kind } : null;
}

/** Takes in what the gateway has vouched for. A status may come any number of times, in any order. */
export async function settleCharge(
  services: Services,
  charge: LiveCharge,
  status: ChargeStatus,
): Promise<void> {
  const thisCharge = eq(charges.id, charge.id);
  if (status.state === "failed") {
    // The charge is still watched: a failure does not close a gateway's page.
    await services.db
      .update(charges)
      .set({ state: "failed" })
      .where(and(thisCharge, eq(charges.state, "pending")));
  }
  if (status.state !== "paid") return;

  await services.db.transaction(async (tx) => {
    for (const { id, amount, currency } of status.receipts.filter((receipt) => receipt.amount > 0)) {
      const money = { amount, currency, method: charge.method, receipt: id, recordedBy: null };
      await recordPayment(tx, services, await lockOrder(tx, charge.orderId), money);
    }
    await tx.update(charges).set({ state: "paid", checkAt: null }).where(thisCharge);
  });
}
