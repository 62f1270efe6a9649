import { MAX_BENEFICIARIES } from "#domain/store/limits.ts";
import type { Localized } from "#domain/text/language.ts";

export const beneficiaryMessages = {
  created: { es: "Beneficiario guardado", en: "Beneficiary created" },
  updated: { es: "Beneficiario actualizado", en: "Beneficiary updated" },
  deleted: { es: "Beneficiario eliminado", en: "Beneficiary deleted" },
  notFound: {
    es: "Ese beneficiario no está entre los que tienes guardados.",
    en: "That beneficiary is not among your saved ones.",
  },
  tooMany: {
    es: `Puedes guardar ${MAX_BENEFICIARIES} beneficiarios como máximo. Elimina alguno para añadir otro.`,
    en: `You can save at most ${MAX_BENEFICIARIES} beneficiaries. Delete one to add another.`,
  },
  unknownMunicipality: {
    es: "No encontramos ese municipio en la provincia elegida",
    en: "Municipality not found",
  },
  unknownProvince: { es: "Esa provincia no existe en Cuba.", en: "Cuba has no such province." },
} satisfies Record<string, Localized>;
