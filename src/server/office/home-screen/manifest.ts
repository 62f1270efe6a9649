import type { Role } from "#domain/store/roles.ts";
import type { Language, Localized } from "#domain/text/language.ts";
import { appManifest } from "#server/shopping/offline/app.ts";
import type { SettingsRow } from "#server/terms/settings/tables.ts";

const HOME = "/admin";
const NAME: Localized = { es: "Administración", en: "Back office" };

const SHORTCUTS: [path: string, name: Localized][] = [
  ["counter", { es: "Vender", en: "Sell" }],
  ["orders", { es: "Pedidos", en: "Orders" }],
  ["orders/new", { es: "Pedido de chat", en: "Chat order" }],
  ["till", { es: "Caja", en: "Till" }],
];

/** The back office as an app of its own, which a phone can hold beside the store's. */
export function officeManifest(settings: SettingsRow, role: Role, language: Language): object {
  const shortcuts = SHORTCUTS.map(([path, name]) => ({ name: name[language], url: `${HOME}/${path}` }));
  return {
    ...appManifest(settings, language, "office"),
    id: HOME,
    name: `${settings.name} · ${NAME[language]}`,
    short_name: NAME[language],
    description: undefined,
    start_url: HOME,
    scope: HOME,
    shortcuts: role === "courier" ? [] : shortcuts,
  };
}
