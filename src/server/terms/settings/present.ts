import type { AdminBanner, AdminSettings } from "#contract/admin/settings.ts";
import { formatPhone } from "#domain/cuba/phone.ts";
import { versioned } from "#server/platform/http/versions.ts";
import type { SettingsRow, StoredBanner } from "./tables.ts";

export type NumberedBanner = Required<StoredBanner>;

export function numberedBanners({ banners }: SettingsRow): NumberedBanner[] {
  return banners.map((banner, place) => ({ id: place + 1, ...banner }));
}

export function presentBanner({ id, pictureId, title, text, link }: NumberedBanner): AdminBanner {
  return versioned({ id, picture: pictureId, title, text, link });
}

export function presentSettings(row: SettingsRow): AdminSettings {
  return {
    store: versioned({
      name: row.name,
      description: row.description,
      address: row.address,
      phone: row.phone && formatPhone(row.phone),
      email: row.email,
      order_history_page_size: row.orderHistoryPageSize,
      shop_page_size: row.shopPageSize,
    }),
    social: versioned({
      facebook_url: row.facebookUrl,
      instagram_url: row.instagramUrl,
      twitter_url: row.twitterUrl,
    }),
    look: versioned({ logo: row.logoId, accent_color: row.accentColor }),
    staff: versioned({ discount_limit: row.staffDiscountLimit }),
    claims: versioned({ days: row.claimDays }),
    banners: numberedBanners(row).map(presentBanner),
  };
}
