import { eq } from "drizzle-orm";
import type { Checklist, PresetStep } from "#contract/admin/today.ts";
import { PROVINCES } from "#domain/cuba/provinces.ts";
import type { ChangeArea } from "#domain/store/change-areas.ts";
import { inLanguage, type Language, type Localized } from "#domain/text/language.ts";
import { products } from "#server/catalog/products/tables.ts";
import { type Author, logChange } from "#server/people/change-log/record.ts";
import { changeLog } from "#server/people/change-log/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { sendsMail } from "#server/platform/mail/transport.ts";
import type { Services } from "#server/platform/services/services.ts";
import { offeredForms } from "#server/terms/payment-forms/forms.ts";
import { loadStoreTerms } from "#server/terms/store-terms/terms.ts";
import { tariffOf, type Zones } from "#server/terms/zones/tariff.ts";

const ACCEPTANCES: Record<PresetStep, { area: ChangeArea; summary: Localized }> = {
  currency: {
    area: "currencies",
    summary: { es: "Dio por buena la moneda principal", en: "Accepted the main currency" },
  },
  delivery: {
    area: "delivery",
    summary: { es: "Dio por buenas las zonas de entrega", en: "Accepted the delivery zones" },
  },
  payment: {
    area: "payment_forms",
    summary: { es: "Dio por buenas las formas de pago", en: "Accepted the payment forms" },
  },
};

async function wasReviewed(db: Db, step: PresetStep): Promise<boolean> {
  return (await db.$count(changeLog, eq(changeLog.area, ACCEPTANCES[step].area))) > 0;
}

export async function acceptStep(tx: Db, author: Author, step: PresetStep): Promise<void> {
  if (!(await wasReviewed(tx, step))) await logChange(tx, author, ACCEPTANCES[step]);
}

function describeZones(zones: Zones, hasPickup: boolean): Checklist["delivery"] {
  const tariff = tariffOf(zones);
  if (tariff.length === 0 && !hasPickup) return "none";
  const isFree = [...zones.values()].every(
    ({ price, manualPrices, isPaused }) => !price && manualPrices.length === 0 && !isPaused,
  );
  const isEverywhere = tariff.filter(({ price }) => price !== null).length === PROVINCES.length;
  return isFree && isEverywhere ? "free_everywhere" : "custom";
}

/** A step that would leave the store unable to sell is never done, whoever has looked at it. */
export async function readChecklist(services: Services, language: Language): Promise<Checklist> {
  const { db, config } = services;
  const store = await loadStoreTerms(db);
  const { phone, email, address, pickupAddress } = store.settings;
  const delivery = describeZones(store.zones, pickupAddress !== null);
  const forms = offeredForms(services, store);
  return {
    done: {
      details: Boolean(phone || email || address),
      currency: await wasReviewed(db, "currency"),
      delivery: delivery !== "none" && (await wasReviewed(db, "delivery")),
      payment: forms.length > 0 && (await wasReviewed(db, "payment")),
      products: (await db.$count(products, eq(products.isPublished, true))) > 0,
      mail: sendsMail(config, store.settings),
    },
    main_currency: store.mainCurrency.code,
    delivery,
    payment_forms: forms.map(({ name }) => inLanguage(name, language)),
    store_url: config.publicUrl,
  };
}
