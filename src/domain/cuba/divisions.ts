import { fold } from "../text/text.ts";
import { type Division, PROVINCES, type Province } from "./provinces.ts";

/** Each province, followed by its municipalities. */
export const DIVISIONS: Division[] = PROVINCES.flatMap((province) => [province, ...province.municipalities]);

/** Other names that people give a division, and places that they take for one, by its code. */
const OTHER_NAMES: Record<string, string[]> = {
  "23": ["Habana", "Ciudad de La Habana", "Ciudad Habana", "Havana"],
  "34": ["Santiago"],
  "40": ["La Isla", "Isla de Pinos", "Nueva Gerona"],
  "2301": ["Miramar"],
  "2302": ["Plaza", "Vedado", "El Vedado"],
  "2304": ["Habana Vieja"],
  "2306": ["Habana del Este", "Alamar"],
  "2308": ["San Miguel"],
  "2309": ["10 de Octubre"],
  "2407": ["San Nicolás de Bari"],
  "2502": ["Varadero"],
  "2904": ["1ro de Enero"],
  "3404": ["II Frente"],
  "3406": ["Santiago"],
  "3408": ["III Frente"],
  "4001": ["Nueva Gerona", "Gerona"],
};

function findByName<Found extends Division>(divisions: Found[], typed: string): Found | undefined {
  const wanted = fold(typed);
  return divisions.find(({ code, name }) =>
    [name, ...(OTHER_NAMES[code] ?? [])].some((known) => fold(known) === wanted),
  );
}

export function findProvince(typed: string): Province | undefined {
  return findByName(PROVINCES, typed);
}

/** Within a province, because there is a San Luis in two of them. */
export function findMunicipality(province: Province, typed: string): Division | undefined {
  return findByName(province.municipalities, typed);
}
