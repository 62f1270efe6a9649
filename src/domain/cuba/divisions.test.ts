import { expect, test } from "vitest";
import { findMunicipality, findProvince } from "./divisions.ts";
import { PROVINCES } from "./provinces.ts";

function find(province: string, municipality: string) {
  const found = findProvince(province);
  return found && findMunicipality(found, municipality);
}

test("all 168 municipalities of the 16 divisions are found, also in capitals with no accents", () => {
  const shout = (name: string) => name.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase();
  const codes = new Set<string>();
  for (const province of PROVINCES) {
    for (const municipality of province.municipalities) {
      expect(find(province.name, municipality.name)).toBe(municipality);
      expect(find(shout(province.name), shout(municipality.name))).toBe(municipality);
      codes.add(municipality.code);
    }
  }
  expect([PROVINCES.length, codes.size]).toEqual([16, 168]);
});

test.each([
  ["Habana", "Vedado", "Plaza de la Revolución"],
  ["Ciudad de La Habana", "10 de Octubre", "Diez de Octubre"],
  [" la  habana ", "habana vieja", "La Habana Vieja"],
  ["Havana", "Alamar", "La Habana del Este"],
  ["Matanzas", "Varadero", "Cárdenas"],
  ["Sancti-Spiritus", "Cabaiguan", "Cabaiguán"],
  ["Santiago", "Songo La Maya", "Songo-La Maya"],
  ["Santiago", "Santiago", "Santiago de Cuba"],
  ["Santiago", "III Frente", "Tercer Frente"],
  ["Isla de Pinos", "Nueva Gerona", "Isla de la Juventud"],
])("%j, %j is %s", (province, municipality, official) => {
  expect(find(province, municipality)?.name).toBe(official);
});

test("a municipality is looked for in its own province only", () => {
  expect(find("Pinar del Río", "San Luis")?.code).toBe("2109");
  expect(find("Santiago de Cuba", "San Luis")?.code).toBe("3403");
  expect(find("Matanzas", "Playa")).toBeUndefined();
  expect(find("La Habana", "")).toBeUndefined();
  expect(findProvince("Florida")).toBeUndefined();
});
