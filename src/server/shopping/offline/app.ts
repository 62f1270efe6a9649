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
/** The back office's icon is a bag on this, so that nobody takes it for the store's. */
const OFFICE_COLOUR = "#26211a";

const APPS = ["store", "office"] as const;
type App = (typeof APPS)[number];
type Look = Pick<SettingsRow, "logoId" | "accentColor">;

function lookOf(settings: SettingsRow, app: App): Look {
  return app === "store" ? settings : { logoId: null, accentColor: OFFICE_COLOUR };
}

/** The name changes with the logo and the colour, so the file can be cached for ever. */
function iconFile({ logoId, accentColor }: Look, side: number): string {
  return `${createHash("sha256").update(`${logoId} ${accentColor}`).digest("hex").slice(0, 8)}-${side}.png`;
}

export function appManifest(settings: SettingsRow, language: Language, app: App = "store"): object {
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
      src: `/api/app-icons/${iconFile(lookOf(settings, app), side)}`,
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

async function drawIcon(look: Look, media: MediaStore, side: number): Promise<Buffer> {
  const inner = Math.round(side * SAFE_SHARE);
  const logo = look.logoId && (await media.read(look.logoId, 480));
  const input = logo
    ? await sharp(logo).resize(inner, inner, { fit: "inside" }).png().toBuffer()
    : bag(inner);
  const background = logo ? WHITE : look.accentColor;
  return sharp({ create: { width: side, height: side, channels: 3, background } })
    .composite([{ input }])
    .png({ compressionLevel: 9 })
    .toBuffer();
}

const drawnFor = oncePer((_: SettingsRow) => new Map<string, Buffer>());

/** The logo on white, or else a bag on the store's colour. Null for a file that no manifest names. */
export async function appIcon(
  settings: SettingsRow,
  media: MediaStore,
  file: string,
): Promise<Buffer | null> {
  const named = APPS.flatMap((app) => ICON_SIDES.map((side) => ({ look: lookOf(settings, app), side }))).find(
    ({ look, side }) => iconFile(look, side) === file,
  );
  if (!named) return null;
  const icons = drawnFor(settings);
  const icon = icons.get(file) ?? (await drawIcon(named.look, media, named.side));
  icons.set(file, icon);
  return icon;
}
