import type { Localized } from "../text/language.ts";
import type { Unit } from "./quantity.ts";

export const UNIT_NAMES: Record<Unit, Localized> = {
  each: { es: "Unidad", en: "Unit" },
  lb: { es: "Libra", en: "Pound" },
  kg: { es: "Kilo", en: "Kilo" },
};
