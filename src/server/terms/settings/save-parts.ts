import type {
  AdminSettings,
  ClaimDaysInput,
  LookInput,
  SocialInput,
  StaffInput,
  StoreInput,
} from "#contract/admin/settings.ts";
import { pictureUrl } from "#domain/catalog/pictures.ts";
import { toPercent } from "#domain/money/percent.ts";
import { readableAccent } from "#domain/store/accent-colour.ts";
import type { Localized } from "#domain/text/language.ts";
import {
  type Author,
  changedFields,
  type Described,
  describedText,
  logChange,
} from "#server/people/change-log/record.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import { requireVersion } from "#server/platform/http/versions.ts";
import type { Services } from "#server/platform/services/services.ts";
import { settingsMessages } from "./messages.ts";
import { presentSettings } from "./present.ts";
import { lockSettings, updateSettings } from "./row.ts";
import type { SettingsRow } from "./tables.ts";

const SUMMARIES = {
  store: { es: "Cambió los datos de la tienda", en: "Changed the store's details" },
  social: { es: "Cambió las redes sociales", en: "Changed the social links" },
  look: { es: "Cambió el logo o el color", en: "Changed the logo or the colour" },
  staff: { es: "Cambió cuánto pueden rebajar los empleados", en: "Changed how much staff may take off" },
  claims: { es: "Cambió el plazo para reclamar", en: "Changed the time for claims" },
} satisfies Record<string, Localized>;

function describe(row: SettingsRow): Described {
  return [
    [{ es: "Nombre", en: "Name" }, row.name],
    ...describedText({ es: "Descripción", en: "Description" }, row.description),
    [{ es: "Dirección", en: "Address" }, row.address],
    [{ es: "Teléfono", en: "Phone" }, row.phone],
    [{ es: "Correo", en: "Email" }, row.email],
    [{ es: "Pedidos por página", en: "Orders on a page" }, String(row.orderHistoryPageSize)],
    [{ es: "Productos por página", en: "Products on a page" }, String(row.shopPageSize)],
    [{ es: "Facebook", en: "Facebook" }, row.facebookUrl],
    [{ es: "Instagram", en: "Instagram" }, row.instagramUrl],
    [{ es: "X", en: "X" }, row.twitterUrl],
    [{ es: "Logo", en: "Logo" }, row.logoId && pictureUrl(row.logoId)],
    [{ es: "Color", en: "Colour" }, row.accentColor],
    [{ es: "Rebaja máxima", en: "Largest discount" }, `${toPercent(row.staffDiscountLimit)}%`],
    [{ es: "Días para reclamar", en: "Days to claim" }, String(row.claimDays)],
  ];
}

function savePart(
  { db }: Services,
  author: Author,
  part: keyof typeof SUMMARIES,
  version: string,
  values: Partial<SettingsRow>,
): Promise<AdminSettings> {
  return db.transaction(async (tx) => {
    const before = await lockSettings(tx);
    requireVersion(version, presentSettings(before)[part]);
    const fields = changedFields(describe(before), describe({ ...before, ...values }));
    if (fields.length === 0) return presentSettings(before);
    await logChange(tx, author, { area: "settings", summary: SUMMARIES[part], fields });
    return presentSettings(await updateSettings(tx, values));
  });
}

export async function storedPictureId({ media }: Services, field: string, id: string): Promise<string> {
  if (!(await media.stored([id])).has(id)) throw fieldRefusal(field, settingsMessages.unknownPicture);
  return id;
}

export function saveStore(services: Services, author: Author, input: StoreInput): Promise<AdminSettings> {
  return savePart(services, author, "store", input.version, {
    name: input.name,
    description: input.description,
    address: input.address ?? null,
    phone: input.phone ?? null,
    email: input.email ?? null,
    orderHistoryPageSize: input.order_history_page_size,
    ...(input.shop_page_size && { shopPageSize: input.shop_page_size }),
  });
}

export function saveSocial(services: Services, author: Author, input: SocialInput): Promise<AdminSettings> {
  return savePart(services, author, "social", input.version, {
    facebookUrl: input.facebook_url ?? null,
    instagramUrl: input.instagram_url ?? null,
    twitterUrl: input.twitter_url ?? null,
  });
}

export function saveStaff(services: Services, author: Author, input: StaffInput): Promise<AdminSettings> {
  return savePart(services, author, "staff", input.version, { staffDiscountLimit: input.discount_limit });
}

export function saveClaimDays(
  services: Services,
  author: Author,
  input: ClaimDaysInput,
): Promise<AdminSettings> {
  return savePart(services, author, "claims", input.version, { claimDays: input.days });
}

export async function saveLook(services: Services, author: Author, input: LookInput): Promise<AdminSettings> {
  const suggestion = readableAccent(input.accent_color);
  if (suggestion !== input.accent_color)
    throw fieldRefusal("accent_color", settingsMessages.tooLight(suggestion), { suggestion });
  return savePart(services, author, "look", input.version, {
    logoId: input.logo ? await storedPictureId(services, "logo", input.logo) : null,
    accentColor: input.accent_color,
  });
}
