import type { Localized } from "#domain/text/language.ts";
import { excerpt } from "../../common/excerpt.ts";
import { MAX_UNPACKED_BYTES } from "../../common/limits.ts";
import { MEBIBYTE, type Messages } from "../../common/messages.ts";

const listed = (names: string[]): string => excerpt(names.join(", "));

export const workbookMessages = {
  oldExcel: {
    es: "Es un libro antiguo de Excel (XLS), o tiene contraseña. Guárdalo como XLSX sin contraseña, o como «CSV UTF-8».",
    en: 'This is an old Excel workbook (XLS), or it has a password. Save it as XLSX with no password, or as "CSV UTF-8".',
  },
  openDocument: {
    es: "Es un documento de LibreOffice (ODS). Guárdalo como XLSX o como CSV.",
    en: "This is a LibreOffice document (ODS). Save it as XLSX or as CSV.",
  },
  otherZip: {
    es: "Es un ZIP u otro documento, y no un libro XLSX. Saca de él el CSV, o guárdalo como XLSX.",
    en: "This is a ZIP or another document, not an XLSX workbook. Take the CSV out of it, or save it as XLSX.",
  },
  damaged: {
    es: "El libro XLSX está dañado o incompleto. Guárdalo de nuevo.",
    en: "The XLSX workbook is damaged or incomplete. Save it again.",
  },
  tooLarge: {
    es: `El libro pasa de ${MAX_UNPACKED_BYTES / MEBIBYTE} MB al descomprimirlo. Divídelo en varios.`,
    en: `The workbook is over ${MAX_UNPACKED_BYTES / MEBIBYTE} MB when unpacked. Split it into several.`,
  },
  severalSheets: (names: string[]): Localized => ({
    es: `Hay productos en varias hojas (${listed(names)}). Elige cuál importar.`,
    en: `Several sheets have products (${listed(names)}). Choose which to import.`,
  }),
  noSuchSheet: (name: string, names: string[]): Localized => ({
    es: `El libro no tiene la hoja «${excerpt(name)}». Tiene: ${listed(names)}.`,
    en: `The workbook has no sheet "${excerpt(name)}". It has: ${listed(names)}.`,
  }),
} satisfies Messages;
