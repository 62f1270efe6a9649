import { type Prepared, prepared } from "#server/platform/database/prepared.ts";
import { type PaymentFormRow, paymentForms } from "./tables.ts";

/** All of them, usable or not, as the merchant has arranged them. */
export const formsInOrder: Prepared<PaymentFormRow[]> = prepared((db) =>
  db.select().from(paymentForms).orderBy(paymentForms.position, paymentForms.id),
);
