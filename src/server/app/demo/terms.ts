import { defaultDeadlineMinutes } from "#domain/orders/payment-setup.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { currencies } from "#server/terms/currencies/tables.ts";
import { discounts } from "#server/terms/discounts/tables.ts";
import { paymentForms } from "#server/terms/payment-forms/tables.ts";
import { deliverySchedules } from "#server/terms/schedules/tables.ts";
import { type StoredBanner, storeSettings } from "#server/terms/settings/tables.ts";
import { shippingZones } from "#server/terms/zones/tables.ts";

export async function describeStore(tx: Db, banners: StoredBanner[]): Promise<void> {
  await tx.update(storeSettings).set({
    isDemo: true,
    address: "Calle 23 #456 e/ H e I, Vedado, La Habana",
    phone: "+5351234567",
    email: "hola@example.com",
    facebookUrl: "https://www.facebook.com/",
    twitterUrl: "https://x.com/",
    instagramUrl: "https://www.instagram.com/",
    banners,
  });
}

/** Informal rates of early 2026: a dollar bought 490 pesos, a euro 530 and an MLC 400. Gives the peso's id. */
export async function addCurrencies(tx: Db): Promise<number> {
  const peso = await tx
    .insert(currencies)
    .values({
      code: "CUP",
      name: { es: "Peso cubano", en: "Cuban peso" },
      symbol: "CUP",
      position: "back",
      exchangeRate: "490",
    })
    .returning();
  await tx.insert(currencies).values([
    { code: "EUR", name: { es: "Euro", en: "Euro" }, symbol: "€", position: "front", exchangeRate: "0.925" },
    {
      code: "MLC",
      name: { es: "Moneda libremente convertible", en: "Freely convertible currency" },
      symbol: "MLC",
      position: "back",
      exchangeRate: "1.225",
    },
  ]);
  // MLC is a card balance: nobody can hand it to a courier.
  await tx.update(paymentForms).set({ currencyCodes: ["USD", "CUP", "EUR"] });
  return onlyRow(peso).id;
}

/** No discount has an end date, so the banners that speak of them stay true. */
export async function addDiscounts(tx: Db, targets: { coffeeId: number; fruitId: number }): Promise<void> {
  await tx.insert(discounts).values([
    {
      name: { es: "Jaba llena", en: "Full bag" },
      description: { es: "3 USD de rebaja en tu compra", en: "3 USD off your order" },
      appliesTo: "cart",
      kind: "fixed",
      value: 300,
      minimumOrder: 4000,
    },
    {
      name: { es: "La compra del mes", en: "The monthly shop" },
      description: { es: "10% de rebaja en toda tu compra", en: "10% off your whole order" },
      appliesTo: "cart",
      kind: "percent",
      value: 1000,
      minimumOrder: 10_000,
    },
    {
      name: { es: "Bienvenida", en: "Welcome" },
      description: { es: "5% de rebaja y envío gratis", en: "5% off and free delivery" },
      appliesTo: "cart",
      kind: "percent",
      value: 500,
      minimumOrder: 1000,
      code: "BIENVENIDA",
      maxUsesPerBuyer: 1,
      freeDelivery: true,
    },
    {
      name: { es: "El buchito de café", en: "Coffee break" },
      description: { es: "20% de rebaja en el café molido", en: "20% off ground coffee" },
      appliesTo: "product",
      targetIds: [targets.coffeeId],
      kind: "percent",
      value: 2000,
    },
    {
      name: { es: "Frutas frescas", en: "Fresh fruit" },
      description: { es: "15% de rebaja en todas las frutas", en: "15% off all fruit" },
      appliesTo: "category",
      targetIds: [targets.fruitId],
      kind: "percent",
      value: 1500,
    },
  ]);
}

/**
 * A division's code, its price in US cents and, for some, a round price in whole pesos. A province's price
 * in pesos would override its municipalities' converted ones, so those of Havana have their own.
 */
const TARIFF: [code: string, cents: number, pesos?: number][] = [
  ["21", 700], // Pinar del Río
  ["2101", 900], // Sandino
  ["22", 500, 2400], // Artemisa
  ["23", 300, 1400], // La Habana
  ["2302", 200, 900], // Plaza de la Revolución
  ["2303", 200, 900], // Centro Habana
  ["2306", 400, 1900], // La Habana del Este
  ["2315", 400, 1900], // Cotorro
  ["24", 500, 2400], // Mayabeque
  ["25", 600], // Matanzas
  ["2510", 850], // Ciénaga de Zapata
  ["26", 750], // Villa Clara
  ["27", 750], // Cienfuegos
  ["28", 800], // Sancti Spíritus
  ["29", 850], // Ciego de Ávila
  ["30", 900], // Camagüey
  ["31", 1000], // Las Tunas
  ["32", 1000], // Holguín
  ["33", 1100], // Granma
  ["34", 1100], // Santiago de Cuba
  ["3406", 950, 4500], // The city of Santiago
  ["35", 1200], // Guantánamo
  ["3504", 1400], // Baracoa
  ["3505", 1500], // Maisí
  ["40", 1500], // Isla de la Juventud
];

const SCHEDULES: (typeof deliverySchedules.$inferInsert)[] = [
  { zone: "23", weekdays: [1, 2, 3, 4, 5, 6], leadDays: 1, cutoff: "16:00" }, // La Habana
  {
    zone: "32",
    weekdays: [2, 5],
    leadDays: 2,
    cutoff: "12:00",
    capacity: 20,
    minimumOrder: 1500,
    freeFrom: 8000,
  }, // Holguín
];

export async function setTariff(tx: Db, pesoId: number): Promise<void> {
  await tx.delete(shippingZones);
  await tx.insert(shippingZones).values(
    TARIFF.map(([divisionCode, price, pesos]) => ({
      divisionCode,
      price,
      manualPrices: pesos ? [{ currency_id: pesoId, value: pesos * 100 }] : [],
    })),
  );
  await tx.insert(deliverySchedules).values(SCHEDULES);
}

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
