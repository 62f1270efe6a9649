import type { ReactNode } from "react";
import type { CollectionInput } from "#contract/admin/tenders.ts";
import type { FieldReader } from "../ui/field-reader.ts";
import { readTenders } from "./tender-form.ts";

/** An order's money as the form showed it, so that change worked out from older figures is never recorded. */
export function SeenBalance({ order }: { order: { paid: number; due: number } }): ReactNode {
  return (
    <>
      <input type="hidden" name="paid" value={order.paid} />
      <input type="hidden" name="due" value={order.due} />
    </>
  );
}

/** From a form with `SeenBalance` and `TenderFields`. */
export function readCollection(fields: FieldReader): CollectionInput {
  return fields.checked({
    ...readTenders(fields),
    expected_paid: Number(fields.text("paid")),
    expected_due: Number(fields.text("due")),
  });
}
