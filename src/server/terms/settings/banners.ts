import type { AdminSettings, BannerInput } from "#contract/admin/settings.ts";
import { pictureUrl } from "#domain/catalog/pictures.ts";
import { movedTo } from "#domain/lists/moved-to.ts";
import { readStorePath } from "#domain/store/links.ts";
import { MAX_BANNERS } from "#domain/store/settings-limits.ts";
import { type Attempt, once } from "#server/people/admin-requests/repeats.ts";
import {
  type Author,
  changedFields,
  type Described,
  describedText,
  logChange,
} from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { requireVersion } from "#server/platform/http/versions.ts";
import type { Services } from "#server/platform/services/services.ts";
import { settingsMessages } from "./messages.ts";
import { type NumberedBanner, numberedBanners, presentBanner, presentSettings } from "./present.ts";
import { loadSettings, lockSettings, updateSettings } from "./row.ts";
import { storedPictureId } from "./save-parts.ts";

/** The new list, and the banner that the edit was about. */
type Edit = (banners: NumberedBanner[]) => { banners: NumberedBanner[]; subject: NumberedBanner };

function describe(banners: NumberedBanner[], id: number): Described {
  const place = banners.findIndex((banner) => banner.id === id);
  const banner = banners[place];
  return [
    ...describedText({ es: "Título", en: "Title" }, banner?.title),
    ...describedText({ es: "Texto", en: "Text" }, banner?.text),
    [{ es: "Enlace", en: "Link" }, banner?.link ?? null],
    [{ es: "Imagen", en: "Picture" }, banner ? pictureUrl(banner.pictureId) : null],
    [{ es: "Posición", en: "Position" }, banner ? String(place + 1) : null],
  ];
}

function editBanners(db: Db, author: Author, [es, en]: [string, string], edit: Edit): Promise<AdminSettings> {
  return db.transaction(async (tx) => {
    const row = await lockSettings(tx);
    const before = numberedBanners(row);
    const { banners, subject } = edit(before);
    const fields = changedFields(describe(before, subject.id), describe(banners, subject.id));
    if (fields.length === 0) return presentSettings(row);
    const summary = {
      es: `${es} el anuncio «${subject.title.es}»`,
      en: `${en} the banner "${subject.title.es}"`,
    };
    await logChange(tx, author, { area: "settings", summary, fields });
    return presentSettings(await updateSettings(tx, { banners }));
  });
}

function bannerWithId(banners: NumberedBanner[], id: number): NumberedBanner {
  const banner = banners.find((other) => other.id === id);
  if (!banner) throw new Refusal(404, settingsMessages.unknownBanner);
  return banner;
}

async function readBanner(
  services: Services,
  { picture, title, text, link }: BannerInput,
): Promise<Omit<NumberedBanner, "id">> {
  const path = readStorePath(link, services.config.publicUrl);
  if (!path) throw fieldRefusal("link", settingsMessages.outsideLink);
  return { pictureId: await storedPictureId(services, "picture", picture), title, text, link: path };
}

export async function addBanner(
  services: Services,
  attempt: Attempt,
  input: BannerInput,
): Promise<AdminSettings> {
  const banner = await readBanner(services, input);
  await once(services.db, attempt, async (tx, author) => {
    await editBanners(tx, author, ["Añadió", "Added"], (banners) => {
      if (banners.length >= MAX_BANNERS) throw fieldRefusal("banners", settingsMessages.tooManyBanners);
      const subject = { id: Math.max(0, ...banners.map(({ id }) => id)) + 1, ...banner };
      return { banners: [...banners, subject], subject };
    });
  });
  return presentSettings(await loadSettings(services.db));
}

export async function replaceBanner(
  services: Services,
  author: Author,
  id: number,
  input: BannerInput & { version: string },
): Promise<AdminSettings> {
  const subject = { id, ...(await readBanner(services, input)) };
  return editBanners(services.db, author, ["Cambió", "Changed"], (banners) => {
    requireVersion(input.version, presentBanner(bannerWithId(banners, id)));
    return { banners: banners.map((banner) => (banner.id === id ? subject : banner)), subject };
  });
}

export function moveBanner(
  services: Services,
  author: Author,
  id: number,
  place: number,
): Promise<AdminSettings> {
  return editBanners(services.db, author, ["Movió", "Moved"], (banners) => {
    const subject = bannerWithId(banners, id);
    return { banners: movedTo(banners, subject, place), subject };
  });
}

export function removeBanner(
  services: Services,
  author: Author,
  id: number,
  version: string,
): Promise<AdminSettings> {
  return editBanners(services.db, author, ["Quitó", "Removed"], (banners) => {
    const subject = bannerWithId(banners, id);
    requireVersion(version, presentBanner(subject));
    return { banners: banners.filter((banner) => banner !== subject), subject };
  });
}
