import { createHash } from "node:crypto";
import sharp from "sharp";
import { inLanguage, type Language } from "#domain/text/language.ts";
import type { MediaStore } from "#server/platform/media/media-store.ts";
import { oncePer } from "#server/platform/memo.ts";
import type { SettingsRow } from "#server/terms/settings/tables.ts";

/** The store as an app on a phone's home screen. */

const ICON_SIDES = [192, 512];
/** A launcher may crop an icon to a circle. A square of this share of the side fits in any crop. */
const SAFE_SHARE = 0.56;
const WHITE = "#ffffff";

/** The name changes with the logo and the colour, so the file can be cached for ever. */
function iconFile({ logoId, accentColor }: SettingsRow, side: number): string {
  return `${createHash("sha256").update(`${logoId} ${accentColor}`).digest("hex").slice(0, 8)}-${side}.png`;
}

export function appManifest(settings: SettingsRow, language: Language): object {
  return {
    id: "/",
    name: settings.name,
    short_name: settings.name,
    description: inLanguage(settings.description, language),
    lang: language,
    start_url: "/",
    scope: "/",
    display: "standalone",
    theme_color: settings.accentColor,
    background_color: WHITE,
    icons: ICON_SIDES.map((side) => ({
      src: `/api/app-icons/${iconFile(settings, side)}`,
      sizes: `${side}x${side}`,
      type: "image/png",
      purpose: "any maskable",
    })),
  };
}

function bag(side: number): Buffer {
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}" viewBox="4 3.5 24 24">
      <path d="M8 12h16l-1.5 13h-13zM12 15v-5a4 4 0 0 1 8 0v5" fill="none" stroke="${WHITE}" stroke-width="2"
        stroke-linecap="round" stroke-linejoin="round"/>
    </svg>`,
  );
}

async function drawIcon(settings: SettingsRow, media: MediaStore, side: number): Promise<Buffer> {
  const inner = Math.round(side * SAFE_SHARE);
  const logo = settings.logoId && (await media.read(settings.logoId, 480));
  const input = logo
    ? await sharp(logo).resize(inner, inner, { fit: "inside" }).png().toBuffer()
    : bag(inner);
  const background = logo ? WHITE : settings.accentColor;
  return sharp({ create: { width: side, height: side, channels: 3, background } })
    .composite([{ input }])
    .png({ compressionLevel: 9 })
    .toBuffer();
}

const drawnFor = oncePer((_: SettingsRow) => new Map<number, Buffer>());

/** The logo on white, or else a bag on the store's colour. Null for a file that the manifest does not name. */
export async function appIcon(
  settings: SettingsRow,
  media: MediaStore,
  file: string,
): Promise<Buffer | null> {
  const side = ICON_SIDES.find((candidate) => iconFile(settings, candidate) === file);
  if (!side) return null;
  const icons = drawnFor(settings);
  const icon = icons.get(side) ?? (await drawIcon(settings, media, side));
  icons.set(side, icon);
  return icon;
}
