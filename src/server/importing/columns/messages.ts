import type { Localized } from "#domain/language.ts";
import { excerpt } from "../changes.ts";
import type { Messages } from "../messages.ts";

const MAX_LISTED = 30;

function listed(headings: string[]): string {
  const shown = headings.slice(0, MAX_LISTED).map((heading) => excerpt(heading));
  return shown.join(", ") + (headings.length > MAX_LISTED ? "…" : "");
}

export const columnMessages = {
  noHeadings: {
    es: "No hay una fila de encabezados, así que no se sabe qué trae cada columna.",
    en: "There is no header row, so it is not known what each column holds.",
  },
  noIdentifier: {
    es: "No se sabe qué columna trae el nombre o el código de los productos.",
    en: "It is not known which column has the products' name or SKU.",
  },
  onlyIdentifiers: {
    es: "No se reconoció ninguna columna de precio ni de existencias, así que no hay nada que importar.",
    en: "No column was recognised as the price or the stock, so there is nothing to import.",
  },
  noPrice: {
    es: "Ninguna columna se tomó como el precio, y sin precio no se pueden crear estos productos.",
    en: "No column was taken as the price, and these products cannot be created without one.",
  },
  allSkipped: {
    es: "Se omitieron todas las filas, así que no hay nada que importar.",
    en: "Every row was skipped, so there is nothing to import.",
  },
  rivals: (other: string): Localized => ({
    es: `Puede significar lo mismo que la columna «${excerpt(other)}». Elige cuál de las dos se lee.`,
    en: `It may mean the same as the column "${excerpt(other)}". Choose which of them is read.`,
  }),

  unknown: {
    es: "No se conoce esta columna, y no se leyó.",
    en: "This column is not known, and was not read.",
  },
  outranked: (other: string): Localized => ({
    es: `No se leyó: en su lugar se tomó la columna «${excerpt(other)}».`,
    en: `It was not read: the column "${excerpt(other)}" was taken instead.`,
  }),
  cost: {
    es: "No se leyó: parece un costo o un precio mayorista, y no el precio de venta.",
    en: "It was not read: it looks like a cost or a wholesale price, not the selling price.",
  },
  otherCurrency: (theirs: string, ours: string): Localized => ({
    es: `Está en ${theirs}, y no se lee: los precios de la tienda van en ${ours} y no se convierten. Para importar precios, hace falta una columna con ellos en ${ours}.`,
    en: `It is in ${theirs}, and is not read: the store's prices are in ${ours} and are never converted. To import prices, the file needs a column with them in ${ours}.`,
  }),

  noSuchHeading: (heading: string, headings: string[]): Localized => ({
    es: `El archivo no tiene el encabezado «${excerpt(heading)}». Tiene: ${listed(headings)}.`,
    en: `The file has no heading "${excerpt(heading)}". It has: ${listed(headings)}.`,
  }),
  repeatedHeading: (letters: string[]): Localized => ({
    es: `Varias columnas tienen este encabezado. Nombra la que quieres por su letra: ${listed(letters)}.`,
    en: `Several columns have this heading. Name the one you mean by its letter: ${listed(letters)}.`,
  }),
  chosenTwice: {
    es: "Se eligió para dos cosas distintas. Deja solo una.",
    en: "It was chosen for two different things. Keep only one.",
  },
  sameChoice: (other: string): Localized => ({
    es: `Se eligió para lo mismo que la columna «${excerpt(other)}». Deja solo una.`,
    en: `It was chosen for the same thing as the column "${excerpt(other)}". Keep only one.`,
  }),
  notInFormat: (program: string): Localized => ({
    es: `Ese dato no se lee de una exportación de ${program}.`,
    en: `That is not read from a ${program} export.`,
  }),
  noSuchPlace: {
    es: "El archivo no tiene esa columna.",
    en: "The file has no such column.",
  },
} satisfies Messages;
