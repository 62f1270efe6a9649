import type { Localized } from "#domain/text/language.ts";
import { excerpt } from "../common/excerpt.ts";
import type { Messages } from "../common/messages.ts";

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
  twins: (left: string, right: string): Localized => ({
    es: `Las columnas ${left} y ${right} tienen el mismo encabezado. Elige cuál de las dos se lee.`,
    en: `The columns ${left} and ${right} have the same heading. Choose which of them is read.`,
  }),
  unsureCurrency: (other: string, ours: string): Localized => ({
    es: `No dice su moneda, y podría ser la de «${excerpt(other)}». Si está en ${ours}, elígela como precio. Si no, pasa antes los precios a ${ours} en el archivo.`,
    en: `It names no currency, and may be in that of "${excerpt(other)}". If it is in ${ours}, choose it as the price. If not, first convert the prices to ${ours} in the file.`,
  }),
  countOrFlag: {
    es: "Solo trae 0 y 1, que pueden ser las existencias o decir si el producto se publica. Elige cuál de las dos cosas es.",
    en: "It has only 0 and 1, which may be the stock or whether the product is published. Choose which it is.",
  },
  countOrSize: {
    es: "Va junto a gramos o mililitros, así que puede ser el tamaño o las existencias. Elige cuál de las dos cosas es.",
    en: "It is beside grams or millilitres, so it may be the size or the stock. Choose which it is.",
  },
  unreadPrice: {
    es: "El archivo no cambia nada, y esta columna no se leyó. Si trae los precios, elígela como precio. Si no, elige que no se lea.",
    en: "The file changes nothing, and this column was not read. If it has the prices, choose it as the price. If not, choose to ignore it.",
  },
  nameOrDescription: {
    es: "Trae el nombre de unos productos de la tienda y otro texto para los demás. Elige si es el nombre o la descripción.",
    en: "It has the names of some of the store's products, and other text for the rest. Choose whether it is the name or the description.",
  },
  describes: {
    es: "Se tomó como descripción, porque la tienda llama de otro modo a esos productos. Si trae los nombres, elígela como nombre.",
    en: "It was taken as a description, because the store calls those products something else. If it has their names, choose it as the name.",
  },

  unknown: {
    es: "No se conoce esta columna, y no se leyó.",
    en: "This column is not known, and was not read.",
  },
  outranked: (other: string): Localized => ({
    es: `No se leyó: en su lugar se tomó la columna «${excerpt(other)}».`,
    en: `It was not read: the column "${excerpt(other)}" was taken instead.`,
  }),
  cost: {
    es: "No se leyó: parece un costo o un precio mayorista, y no el precio de venta. Si es el costo de una unidad en la moneda principal, un dueño puede elegirla como costo.",
    en: "It was not read: it looks like a cost or a wholesale price, not the selling price. If it is the cost of one unit in the main currency, an owner can choose it as the cost.",
  },
  costIsOwners: {
    es: "No se lee: solo un dueño puede importar costos, subiendo el archivo con su cuenta.",
    en: "It is not read: only an owner can import costs, by uploading the file from their account.",
  },
  otherCurrency: (theirs: string, ours: string): Localized => ({
    es: `Según su encabezado o el título de la lista, está en ${theirs}, y no se lee aunque la elijas: los precios de la tienda van en ${ours} y no se convierten. Hace falta una columna con ellos en ${ours}: pásalos a ${ours} en el archivo y pon ${ours} como única moneda de su encabezado. O, en «Monedas», haz que ${theirs} sea la moneda principal y vuelve a importar.`,
    en: `By its heading or the list's title it is in ${theirs}, and is not read even if chosen: the store's prices are in ${ours} and are never converted. The file needs a column with them in ${ours}: convert them there, and write ${ours} in their heading as its only currency. Or make ${theirs} the main currency, in "Currencies", and import again.`,
  }),
  otherCurrencyAt: (row: number, theirs: string, ours: string): Localized => ({
    es: `La fila ${row} dice que se cobra en ${theirs}, y los precios de la tienda van en ${ours} y no se convierten. Pásalos a ${ours} en el archivo, y cambia la moneda en esa fila.`,
    en: `Row ${row} says that it is priced in ${theirs}, and the store's prices are in ${ours} and are never converted. Convert them in the file, and change the currency in that row.`,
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
