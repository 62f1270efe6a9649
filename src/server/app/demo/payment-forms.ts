import { defaultDeadlineMinutes } from "#domain/orders/payment-setup.ts";
import type { Db } from "#server/platform/database/database.ts";
import { paymentForms } from "#server/terms/payment-forms/tables.ts";

const SIMULATED = { simulated: true };

const FORMS: (typeof paymentForms.$inferInsert)[] = [
  {
    kind: "transfer",
    name: { es: "Transferencia a tarjeta", en: "Transfer to a card" },
    description: {
      es: "Desde tu banco, a la tarjeta de la tienda.",
      en: "From your bank, to the store's card.",
    },
    currencyCodes: ["CUP", "MLC"],
    settings: {
      instructions: {
        es: "Transfiere el importe exacto y envíanos el número de transacción. Esta tarjeta es de ejemplo: no envíes dinero.",
        en: "Transfer the exact amount and send us the transaction number. This card is an example: send no money.",
      },
      card: "9200000000000000",
      mobile: "+5351234567",
    },
  },
  {
    kind: "transfermovil",
    name: { es: "Transfermóvil" },
    description: { es: "Con un código QR o desde la aplicación.", en: "With a QR code, or from the app." },
    settings: SIMULATED,
  },
  {
    kind: "enzona",
    name: { es: "EnZona" },
    description: { es: "Con tu cuenta de EnZona.", en: "With your EnZona account." },
    settings: SIMULATED,
  },
  {
    kind: "tropipay",
    name: { es: "TropiPay" },
    description: { es: "Con tarjeta, desde el extranjero.", en: "By card, from abroad." },
    settings: SIMULATED,
  },
  {
    kind: "qvapay",
    name: { es: "QvaPay" },
    description: { es: "Con tu saldo de QvaPay.", en: "With your QvaPay balance." },
    settings: SIMULATED,
  },
];

/** Every form besides cash. The gateways are their simulators, which only a demo store has. */
export async function addPaymentForms(tx: Db): Promise<void> {
  await tx
    .insert(paymentForms)
    .values(FORMS.map((form) => ({ ...form, expiresAfterMinutes: defaultDeadlineMinutes(form.kind) })));
}
