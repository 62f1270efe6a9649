import { type ReactNode, useEffect, useId, useState } from "react";
import type { AdminProduct } from "#contract/admin/products.ts";
import { MAX_LABEL_LENGTH } from "#domain/catalog/product-limits.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { ApiError, attempt } from "#web/api/client.ts";
import { TextField } from "#web/ui/forms/fields.tsx";
import { showAmount } from "../../amounts.ts";
import { useAdminTexts } from "../../texts/admin-texts.ts";
import { AmountField } from "../../ui/admin-fields.tsx";
import { getSuppliers } from "../api.ts";
import { perUnit } from "../quantities.ts";
import { useProductFormTexts } from "./texts.ts";

/** Who sold the goods that came in, and for an owner, at what cost. */
export function ReceiptFields({ product: { cost, currency, unit } }: { product: AdminProduct }): ReactNode {
  const s = useProductFormTexts().stock;
  const { optional } = useAdminTexts().form;
  const listId = useId();
  const [suppliers, setSuppliers] = useState<string[]>([]);
  useEffect(() => {
    void attempt(getSuppliers(browserApi)).then(
      (reply) => reply instanceof ApiError || setSuppliers(reply.data),
    );
  }, []);
  return (
    <>
      {cost !== undefined && (
        <>
          <input type="hidden" name="currency" value={currency} />
          <AmountField
            name="cost"
            label={optional(s.cost(currency, unit))}
            hint={cost === null ? undefined : s.costNow(showAmount(cost, perUnit(currency, unit)))}
            required={false}
          />
        </>
      )}
      <TextField
        name="supplier"
        label={optional(s.supplier)}
        required={false}
        autoComplete="off"
        maxLength={MAX_LABEL_LENGTH}
        list={listId}
      />
      <datalist id={listId}>
        {suppliers.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
