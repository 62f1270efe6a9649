import type { Db } from "#server/platform/database/database.ts";
import { onlyRow } from "#server/platform/database/database.ts";
import type { FormTerms, OfferedForm } from "./forms.ts";
import { paymentForms } from "./tables.ts";

export const CASH_FORM = {
  kind: "cash",
  name: { es: "Efectivo al recibir", en: "Cash on delivery" },
  description: {
    es: "Se paga en mano cuando se entrega el pedido.",
    en: "Paid in person when the order is handed over.",
  },
} as const;

/** Staff can always take cash. A store that deleted its cash form gets one back, switched off for the storefront. */
export async function cashForStaff(tx: Db, store: FormTerms): Promise<OfferedForm> {
  const cashForms = store.paymentForms.filter(({ kind }) => kind === "cash");
  const form =
    cashForms.find(({ isActive }) => isActive) ??
    cashForms[0] ??
    onlyRow(
      await tx
        .insert(paymentForms)
        .values({ ...CASH_FORM, isActive: false })
        .returning(),
    );
  return { ...form, gateway: null, currencyCodes: store.currencies.map(({ code }) => code) };
}
