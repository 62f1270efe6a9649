import type { AdminProduct } from "#contract/admin/products.ts";
import { isCombo, type SoldAs } from "#domain/catalog/sold-as.ts";
import type { Author } from "#server/people/change-log/record.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { requireVersion } from "#server/platform/http/versions.ts";
import { productMessages } from "../products/messages.ts";
import { readVersion, seesCost } from "../products/present-admin.ts";
import type { ProductRow } from "../products/tables.ts";

export function requireRightToCost(author: Author, cost: number | null | undefined): void {
  if (cost !== undefined && !seesCost(author)) throw new Refusal(403, productMessages.costIsOwners);
}

/**
 * Checks a form's version, and gives the cost that it means to set, if any. A form that sends back the cost that
 * it read sets none, so it cannot undo what a delivery has done meanwhile.
 */
export function editedCost(
  { version, cost }: { version: string; cost?: number | null },
  current: AdminProduct,
): number | null | undefined {
  const seen = readVersion(version);
  const isEdited = cost !== undefined && cost !== seen.cost && cost !== current.cost;
  if (isEdited || seen.record !== readVersion(current.version).record) requireVersion(version, current);
  return isEdited ? cost : undefined;
}

/** A combo stores none. */
export function costValue(
  cost: number | null | undefined,
  product: Pick<SoldAs, "parts"> & Pick<ProductRow, "name">,
): { cost?: number | null } {
  if (!isCombo(product)) return { cost };
  if (typeof cost === "number") throw fieldRefusal("cost", productMessages.comboCost(product.name.es));
  return { cost: null };
}
