import { PROVINCES } from "#domain/cuba/provinces.ts";
import type { Db } from "#server/platform/database/database.ts";
import { currencies } from "#server/terms/currencies/tables.ts";
import { CASH_FORM } from "#server/terms/payment-forms/cash-form.ts";
import { paymentForms } from "#server/terms/payment-forms/tables.ts";
import { storeSettings } from "#server/terms/settings/tables.ts";
import { shippingZones } from "#server/terms/zones/tables.ts";

export async function hasStore(db: Db): Promise<boolean> {
  return (await db.$count(storeSettings)) > 0;
}

/** The least that can sell once it has products: prices in USD, cash on delivery, free delivery everywhere. */
export async function createEmptyStore(tx: Db): Promise<void> {
  await tx.insert(storeSettings).values({
    name: "Jabita",
    description: {
      es: "Alimentos y productos para la casa, con entrega en Cuba.",
      en: "Groceries and household goods, delivered in Cuba.",
    },
  });
  await tx.insert(currencies).values({
    code: "USD",
    name: { es: "Dólar estadounidense", en: "US dollar" },
    symbol: "$",
    position: "front",
    isMain: true,
    exchangeRate: "1",
  });
  await tx.insert(paymentForms).values(CASH_FORM);
  await tx.insert(shippingZones).values(PROVINCES.map(({ code }) => ({ divisionCode: code, price: 0 })));
}
