import type { Localized } from "#domain/text/language.ts";

export const runMessages = {
  notFound: {
    es: "Esa importación no existe, o ya se borró. Sube el archivo de nuevo.",
    en: "That import does not exist, or has been cleared. Upload the file again.",
  },
  ownersOnly: {
    es: "Ese archivo puede traer costos, así que solo un dueño puede abrirlo.",
    en: "That file may have costs, so only an owner can open it.",
  },
  wrongPart: {
    es: "Esa parte no corresponde al archivo. Súbelo de nuevo.",
    en: "That part does not fit the file. Upload it again.",
  },
  incomplete: {
    es: "El archivo no llegó completo. Súbelo de nuevo.",
    en: "The file did not arrive whole. Upload it again.",
  },
  otherState: {
    es: "La importación ya no está en ese paso. Mira cómo va ahora.",
    en: "The import is no longer at that step. See where it stands now.",
  },
  hasBadRows: {
    es: "Hay filas con errores. Corrige el archivo, o marca que se omitan.",
    en: "Some rows have errors. Correct the file, or choose to skip them.",
  },
  nothingGood: {
    es: "El archivo no tiene ninguna fila que se pueda importar.",
    en: "The file has no row that can be imported.",
  },
  discarded: { es: "Importación descartada.", en: "Import discarded." },
} satisfies Record<string, Localized>;
