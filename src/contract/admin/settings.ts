import { z } from "@hono/zod-openapi";
import { WHOLE_PRICE } from "#domain/money/discounts.ts";
import { readColour } from "#domain/store/accent-colour.ts";
import { MAX_ADDRESS_LENGTH, MAX_CLAIM_DAYS, MAX_NAME_LENGTH, MAX_PER_PAGE } from "#domain/store/limits.ts";
import { readSocialLink } from "#domain/store/links.ts";
import {
  MAX_BANNER_TEXT_LENGTH,
  MAX_BANNER_TITLE_LENGTH,
  MAX_BANNERS,
  MAX_LINK_LENGTH,
  MAX_SHOP_PAGE_SIZE,
  MAX_STORE_DESCRIPTION_LENGTH,
  MIN_SHOP_PAGE_SIZE,
} from "#domain/store/settings-limits.ts";
import { dataReply } from "../envelopes.ts";
import { anyPhone, blankAsMissing, email, line, optional, refuse, wholeNumber } from "../fields.ts";
import {
  forOwners,
  idParams,
  merchantLine,
  repeatableHeaders,
  storedText,
  version,
  versionInput,
} from "./access.ts";
import { pictureId } from "./pictures.ts";

const maybeText = z.string().nullable();

const adminSettings = z
  .object({
    store: z.object({
      name: z.string(),
      description: storedText,
      address: maybeText,
      phone: maybeText,
      email: maybeText,
      order_history_page_size: z.int(),
      shop_page_size: z.int(),
      version,
    }),
    social: z.object({ facebook_url: maybeText, instagram_url: maybeText, twitter_url: maybeText, version }),
    look: z.object({ logo: maybeText, accent_color: z.string(), version }),
    staff: z.object({ discount_limit: z.int(), version }),
    claims: z.object({ days: z.int(), version }),
    banners: z.array(
      z.object({
        id: z.int(),
        picture: z.string(),
        title: storedText,
        text: storedText,
        link: z.string(),
        version,
      }),
    ),
  })
  .openapi("AdminSettings");
export type AdminSettings = z.infer<typeof adminSettings>;
export type AdminBanner = AdminSettings["banners"][number];

const storeInput = z.object({
  name: line(MAX_NAME_LENGTH),
  description: merchantLine(MAX_STORE_DESCRIPTION_LENGTH),
  address: optional(line(MAX_ADDRESS_LENGTH)),
  phone: optional(anyPhone),
  email: optional(email),
  order_history_page_size: wholeNumber(1, MAX_PER_PAGE),
  shop_page_size: wholeNumber(MIN_SHOP_PAGE_SIZE, MAX_SHOP_PAGE_SIZE)
    .optional()
    .describe("Stays as it is when left out."),
  version: versionInput,
});
export type StoreInput = z.infer<typeof storeInput>;

function socialLink(host: string): z.ZodType<string | undefined> {
  const text = {
    es: `Pega la dirección de tu página, como ${host}/mitienda.`,
    en: `Paste your page's address, such as ${host}/mystore.`,
  };
  return optional(
    line(MAX_LINK_LENGTH).transform((typed, context) => readSocialLink(typed, host) ?? refuse(context, text)),
  );
}

const socialInput = z.object({
  facebook_url: socialLink("facebook.com"),
  instagram_url: socialLink("instagram.com"),
  twitter_url: socialLink("x.com"),
  version: versionInput,
});
export type SocialInput = z.infer<typeof socialInput>;

const NOT_A_COLOUR = { es: "Escribe un color como #0b7a4b.", en: "Enter a colour such as #0b7a4b." };

const lookInput = z.object({
  logo: optional(pictureId),
  accent_color: line(20)
    .transform((typed, context) => readColour(typed) ?? refuse(context, NOT_A_COLOUR))
    .describe("One that fails WCAG AA gets 422 with `suggestion`, the nearest darker one."),
  version: versionInput,
});
export type LookInput = z.infer<typeof lookInput>;

const staffInput = z.object({
  discount_limit: wholeNumber(0, WHOLE_PRICE).describe(
    "What staff may take off an order that they enter, in basis points.",
  ),
  version: versionInput,
});
export type StaffInput = z.infer<typeof staffInput>;

const claimDaysInput = z.object({
  days: wholeNumber(0, MAX_CLAIM_DAYS).describe(
    "For reporting a problem after a delivery. 0 takes no claims.",
  ),
  version: versionInput,
});
export type ClaimDaysInput = z.infer<typeof claimDaysInput>;

const bannerInput = z.object({
  picture: z.preprocess(blankAsMissing, pictureId),
  title: merchantLine(MAX_BANNER_TITLE_LENGTH),
  text: merchantLine(MAX_BANNER_TEXT_LENGTH),
  link: line(MAX_LINK_LENGTH).describe("A path, or an address of this store."),
});
export type BannerInput = z.infer<typeof bannerInput>;

const path = "/api/admin/settings";
const bannerPath = `${path}/banners/{id}` as const;
const reply = { 200: dataReply("Every part, each with its own version.", adminSettings) };

export const showSettings = forOwners.get(path, {
  responses: reply,
});

export const saveStore = forOwners.put(`${path}/store`, {
  body: storeInput,
  responses: reply,
});

export const saveSocial = forOwners.put(`${path}/social`, {
  body: socialInput,
  responses: reply,
});

export const saveLook = forOwners.put(`${path}/look`, {
  body: lookInput,
  responses: reply,
});

export const saveStaff = forOwners.put(`${path}/staff`, {
  body: staffInput,
  responses: reply,
});

export const saveClaimDays = forOwners.put(`${path}/claims`, {
  body: claimDaysInput,
  responses: reply,
});

export const addBanner = forOwners.post(`${path}/banners`, {
  headers: repeatableHeaders,
  body: bannerInput,
  responses: reply,
});

export const replaceBanner = forOwners.put(bannerPath, {
  params: idParams,
  body: bannerInput.extend({ version: versionInput }),
  responses: reply,
});

export const moveBanner = forOwners.patch(bannerPath, {
  description: "Moves it to that place in the list, from 0.",
  params: idParams,
  body: z.object({ place: wholeNumber(0, MAX_BANNERS) }),
  responses: reply,
});

export const removeBanner = forOwners.delete(bannerPath, {
  params: idParams,
  query: z.object({ version: versionInput }),
  responses: reply,
});
