import { MAX_IMPORT_BYTES } from "#domain/catalog/imports.ts";
import { MAX_PICTURE_BYTES, MAX_PRODUCT_PICTURES } from "#domain/catalog/product-limits.ts";
import type { Unit } from "#domain/catalog/quantity.ts";
import { toDecimal } from "#domain/money/money.ts";
import { MAX_PRICE, MAX_QUANTITY, MAX_STOCK } from "#domain/store/limits.ts";
import type { Localized } from "#domain/text/language.ts";
import { excerpt } from "./excerpt.ts";
import * as limits from "./limits.ts";

export type Messages = Record<string, Localized | ((...facts: never[]) => Localized)>;

export const MEBIBYTE: number = 1024 * 1024;

export const fileMessages = {
  empty: { es: "El archivo está vacío.", en: "The file is empty." },
  tooLarge: {
    es: `El archivo pasa de ${MAX_IMPORT_BYTES / MEBIBYTE} MB. Divídelo en varios.`,
    en: `The file is over ${MAX_IMPORT_BYTES / MEBIBYTE} MB. Split it into several.`,
  },
  tooManyRows: {
    es: `El archivo pasa de ${limits.MAX_IMPORT_ROWS} filas. Divídelo en varios.`,
    en: `The file has over ${limits.MAX_IMPORT_ROWS} rows. Split it into several.`,
  },
  tooManyColumns: {
    es: `La fila pasa de ${limits.MAX_IMPORT_COLUMNS} columnas. Borra las que no hagan falta.`,
    en: `The row has over ${limits.MAX_IMPORT_COLUMNS} columns. Delete those that are not needed.`,
  },
  rowTooLong: { es: "La fila es demasiado larga.", en: "The row is too long." },
  tooMuchText: {
    es: "El archivo tiene demasiadas celdas o demasiado texto. Divídelo en varios.",
    en: "The file has too many cells or too much text. Split it into several.",
  },
  binary: {
    es: "El archivo no es de texto. Hace falta un XLSX, o un CSV guardado como «CSV UTF-8».",
    en: 'The file is not text. An XLSX is needed, or a CSV saved as "CSV UTF-8".',
  },
  noHeader: {
    es: "No hay una fila de encabezados. Hacen falta al menos dos columnas, como nombre y precio, separadas por comas, punto y coma o tabuladores.",
    en: "There is no header row. At least two columns are needed, such as name and price, with commas, semicolons or tabs between them.",
  },
  noRows: {
    es: "El archivo tiene encabezados, pero ningún producto.",
    en: "The file has a header, but no products.",
  },
  totalRow: { es: "Es una fila de totales.", en: "It is a row of totals." },
  brokenQuotes: {
    es: 'Unas comillas (") se abren y no se cierran bien.',
    en: 'A quotation mark (") is opened and not properly closed.',
  },
} satisfies Messages;

export const cellMessages = {
  extraCells: {
    es: "La fila tiene más celdas que los encabezados. Pon entre comillas los valores que lleven el separador, o ponle encabezado a la columna que no lo tiene.",
    en: "The row has more cells than the header. Put quotes around values that hold the separator, or give a heading to the column that has none.",
  },
  garbledAccents: {
    es: "Tiene las tildes dañadas. Guarda el archivo como «CSV UTF-8» y, si siguen mal, escríbelas de nuevo.",
    en: 'Its accents are damaged. Save the file as "CSV UTF-8" and, if they are still wrong, type them again.',
  },
  controlCharacters: {
    es: "Tiene caracteres de control, como NUL. Escríbelo de nuevo.",
    en: "It has control characters, such as NUL. Type it again.",
  },
  spreadsheetError: {
    es: "Es el error de una fórmula de la hoja de cálculo.",
    en: "This is the error of a spreadsheet's formula.",
  },
  uncalculated: {
    es: "Es una fórmula sin calcular. Abre el libro en una hoja de cálculo y guárdalo de nuevo.",
    en: "This is a formula with no value yet. Open the workbook in a spreadsheet and save it again.",
  },
  tooLong: (max: number): Localized => ({
    es: `Pasa de ${max} caracteres.`,
    en: `It is over ${max} characters long.`,
  }),
  notBarcode: { es: "La celda debe tener un solo código.", en: "The cell must hold a single code." },
  barcodeNotRead: ({ es, en }: Localized): Localized => ({
    es: `El código de barras no se importó. ${es}`,
    en: `The barcode was not imported. ${en}`,
  }),
  roundedCode: {
    es: "La hoja de cálculo convirtió el código en un número y perdió cifras. Dale formato de texto a la columna y escribe el código de nuevo.",
    en: "The spreadsheet turned the code into a number and lost digits. Format the column as text, and type the code again.",
  },
  notANumber: { es: "No es un número.", en: "It is not a number." },
  negative: { es: "No puede ser negativo.", en: "It cannot be negative." },
  ambiguousNumber: {
    es: "No se sabe si el signo separa miles o decimales. Escríbelo sin separador de miles, o indica cuál es el signo decimal.",
    en: "The mark could separate thousands or decimals. Write it with no thousands mark, or say which mark is the decimal one.",
  },
  otherDecimalMark: (mark: string): Localized => ({
    es: `No es un número con «${mark}» como signo decimal.`,
    en: `It is not a number with "${mark}" as its decimal mark.`,
  }),
  priceTooHigh: {
    es: `El precio máximo es ${toDecimal(MAX_PRICE)}.`,
    en: `The highest price is ${toDecimal(MAX_PRICE)}.`,
  },
  otherCurrency: (code: string): Localized => ({
    es: `Los precios van en ${code}, la moneda principal, sin otra moneda ni unidad.`,
    en: `Prices go in ${code}, the main currency, with no other currency or unit.`,
  }),
  stockTooHigh: { es: `El máximo de existencias es ${MAX_STOCK}.`, en: `The highest stock is ${MAX_STOCK}.` },
  notYesOrNo: { es: "Escribe «sí» o «no».", en: 'Write "yes" or "no".' },
  notADate: {
    es: "No es una fecha. Escríbela como 2026-12-31.",
    en: "It is not a date. Write it as 2026-12-31.",
  },
  ambiguousDate: {
    es: "No se sabe cuál es el día y cuál el mes. Escríbela como 2026-12-31.",
    en: "The day and the month could be either way round. Write it as 2026-12-31.",
  },
  saleEndsFirst: { es: "La rebaja termina antes de empezar.", en: "The sale ends before it starts." },
  tooManyPictures: {
    es: `Un producto lleva ${MAX_PRODUCT_PICTURES} fotos como máximo.`,
    en: `A product has at most ${MAX_PRODUCT_PICTURES} pictures.`,
  },
} satisfies Messages;

const SOLD_BY: Record<Unit, Localized> = {
  each: { es: "por unidades", en: "by the unit" },
  lb: { es: "por libras", en: "by the pound" },
  kg: { es: "por kilos", en: "by the kilo" },
};

export const goodsMessages = {
  notAUnit: { es: "Escribe «unidad», «lb» o «kg».", en: 'Write "each", "lb" or "kg".' },
  unitNotRead: {
    es: "No se leyó como unidad de venta, que puede ser «unidad», «lb» o «kg».",
    en: 'It was not read as the unit to sell by, which can be "each", "lb" or "kg".',
  },
  tooManyDecimals: {
    es: "Una cantidad lleva tres decimales como máximo.",
    en: "A quantity has at most three decimals.",
  },
  outOfRange: {
    es: `La cantidad debe ser mayor que 0 y no pasar de ${MAX_QUANTITY}.`,
    en: `The quantity must be above 0 and at most ${MAX_QUANTITY}.`,
  },
  tooManyItems: (most: number): Localized => ({
    es: `Caben ${most} como máximo.`,
    en: `There is room for ${most} at most.`,
  }),
  notOptions: {
    es: "Escribe cada opción con su nombre y su valor: «Aroma: Rosa | Tamaño: 125 g».",
    en: 'Write each option with its name and its value: "Scent: Rose | Size: 125 g".',
  },
  notTiers: {
    es: "Escribe desde qué cantidad vale cada precio: «10: 0.55 | 24: 0.50».",
    en: 'Write from what quantity each price holds: "10: 0.55 | 24: 0.50".',
  },
  unknownPart: (name: string, code: string): Localized => ({
    es: `«${name}» lleva «${excerpt(code)}», y ningún producto de la tienda ni del archivo tiene ese código. Escribe el código y la cantidad de cada uno: «ARZ x 2 | CER x 3.5».`,
    en: `“${name}” holds “${excerpt(code)}”, and no product of the store or the file has that SKU. Write each one's SKU and quantity: "ARZ x 2 | CER x 3.5".`,
  }),
  refusedPart: (name: string, part: string, row: number): Localized => ({
    es: `«${name}» lleva «${part}», que tiene un error en la fila ${row}.`,
    en: `“${name}” holds “${part}”, which has an error in row ${row}.`,
  }),
  otherUnit: (name: string, unit: Unit, other: Unit): Localized => ({
    es: `«${name}» se vende ${SOLD_BY[unit].es}, y esta fila lo cuenta ${SOLD_BY[other].es}. Pasa las cifras a su unidad, o elige una columna como unidad para cambiarla.`,
    en: `“${name}” is sold ${SOLD_BY[unit].en}, and this row counts it ${SOLD_BY[other].en}. Convert the figures to its unit, or choose a column as the unit to change it.`,
  }),
  unitChanges: (unit: Unit): Localized => ({
    es: `Pasa a venderse ${SOLD_BY[unit].es}. Su precio, su costo y sus existencias no se convierten: revísalos.`,
    en: `It is now sold ${SOLD_BY[unit].en}. Its price, cost and stock are not converted: check them.`,
  }),
  notWeighed: (count: number): Localized => ({
    es: `La lista lo trae en libras o kilos, y queda a la venta por unidades${count > 1 ? `, como ${count - 1} más` : ""}. Para vender al peso, elige esa columna como unidad.`,
    en: `The list has it in pounds or kilos, and it is left to sell by the unit${count > 1 ? `, like ${count - 1} more` : ""}. To sell by weight, choose that column as the unit.`,
  }),
  stockCut: (stock: number): Localized => ({
    es: `Se leyó como ${stock}: este producto se vende por unidades enteras.`,
    en: `It was read as ${stock}: this product is sold in whole units.`,
  }),
  comboNotCounted: {
    es: "No se leyó: es un combo, y toma las existencias de sus productos.",
    en: "It was not read: it is a combo, and takes its parts' stock.",
  },
  comboCost: {
    es: "Su costo no se leyó: el de un combo es el de sus productos.",
    en: "Its cost was not read: a combo's is that of its parts.",
  },
  costKept: {
    es: "Conserva su costo, que cambió en la tienda después de esta exportación.",
    en: "It keeps its cost, which has changed in the store since this export.",
  },
  costNotRead: (why: Localized): Localized => ({
    es: `El costo no se leyó. ${why.es}`,
    en: `The cost was not read. ${why.en}`,
  }),
  withoutOptions: (why: Localized): Localized => ({
    es: `${why.es} Queda en la familia, sin opciones.`,
    en: `${why.en} It stays in the family, with no options.`,
  }),
} satisfies Messages;

export const planMessages = {
  repeated: (row: number): Localized => ({
    es: `Este producto ya está en la fila ${row}.`,
    en: `This product is already in row ${row}.`,
  }),
  barcodeTaken: (name: string): Localized => ({
    es: `El código de barras no se importó: ya es de «${name}».`,
    en: `The barcode was not imported: it already belongs to “${name}”.`,
  }),
  slugTaken: { es: "Otro producto ya tiene ese slug.", en: "Another product already has that slug." },
  ambiguousName: {
    es: "Hay varios productos con ese nombre. Exporta los productos y haz el cambio en ese archivo, que dice cuál es cada uno.",
    en: "Several products have that name. Export the products and make the change in that file, which tells them apart.",
  },
  mayBeTwice: (name: string): Localized => ({
    es: `Esta fila es un producto nuevo, y la tienda ya tiene «${name}». Si son el mismo, archiva el anterior.`,
    en: `This row is a new product, and the store already has "${name}". If they are the same, archive the older one.`,
  }),
  needsName: {
    es: "No es un producto de la tienda, y para crearlo falta el nombre.",
    en: "It is not a product of the store, and creating it needs a name.",
  },
  needsPrice: {
    es: "No es un producto de la tienda, y para crearlo falta el precio.",
    en: "It is not a product of the store, and creating it needs a price.",
  },
} satisfies Messages;

const HOW_TO_GIVE = {
  es: "Si de verdad es gratis, pon «sí» en una columna «gratis».",
  en: 'If it really is free, put "yes" in a column "free".',
};

const orSayFree = (es: string, en: string): Localized => ({
  es: `${es} ${HOW_TO_GIVE.es}`,
  en: `${en} ${HOW_TO_GIVE.en}`,
});

export const categoryMessages = {
  nested: (name: string, parent: string): Localized => ({
    es: `La categoría «${name}» pasa a estar dentro de «${parent}», con sus productos y sus descuentos.`,
    en: `The category “${name}” goes under “${parent}”, with its products and its discounts.`,
  }),
  heldBack: (name: string): Localized => ({
    es: `Los productos de «${name}» se quedan en esa categoría, porque tiene un descuento y el archivo la pone en más de un lugar. Quítala del descuento si quieres repartirlos.`,
    en: `The products of “${name}” stay in that category, because it has a discount and the file puts it in more than one place. Take it off the discount to have them shared out.`,
  }),
} satisfies Messages;

export const zeroMessages = {
  unpublished: {
    es: "Su precio es 0, así que queda sin publicar. Para venderlo, ponle precio y «sí» en una columna «publicado». Si de verdad es gratis, pon «sí» en «publicado» y en una columna «gratis».",
    en: 'Its price is 0, so it is left unpublished. To sell it, give it a price and "yes" in a column "published". If it really is free, put "yes" in "published" and in a column "free".',
  },
  priceKept: orSayFree(
    "Su precio viene en 0, así que conserva el que tenía.",
    "Its price comes as 0, so it keeps the one it had.",
  ),
  noSale: orSayFree(
    "Su precio rebajado es 0, así que queda sin rebaja.",
    "Its sale price is 0, so it is left with no sale.",
  ),
  hasPrice: {
    es: "Dice que es gratis, pero tiene precio y se cobra. Para regalarlo, ponle el precio en 0.",
    en: "It says that it is free, but it has a price, which is charged. To give it away, set its price to 0.",
  },
} satisfies Messages;

export const stockMessages = {
  kept: (cell: number | null, stock: number | null): Localized => ({
    es: `El archivo ${cell === null ? "no trae cantidad" : `dice ${cell}`}, y la tienda ${stock === null ? "no las cuenta" : `tiene ${stock}`}.`,
    en: `The file ${cell === null ? "has no count" : `says ${cell}`}, and the store ${stock === null ? "does not count it" : `has ${stock}`}.`,
  }),
} satisfies Messages;

export const pictureMessages = {
  notAnAddress: {
    es: "La foto se dejó fuera: no es una dirección http o https.",
    en: "The picture was left out: it is not an http or https address.",
  },
  notStored: {
    es: "La foto se dejó fuera: no está guardada en esta tienda.",
    en: "The picture was left out: it is not stored in this store.",
  },
  privateAddress: {
    es: "La foto no se descargó: su dirección es de una red privada.",
    en: "The picture was not fetched: its address is on a private network.",
  },
  tooLarge: {
    es: `La foto no se descargó: pasa de ${MAX_PICTURE_BYTES / MEBIBYTE} MB.`,
    en: `The picture was not fetched: it is over ${MAX_PICTURE_BYTES / MEBIBYTE} MB.`,
  },
  tooSlow: {
    es: "La foto no se descargó: el servidor tardó demasiado.",
    en: "The picture was not fetched: the server took too long.",
  },
  tooManyRedirects: {
    es: "La foto no se descargó: tiene demasiadas redirecciones.",
    en: "The picture was not fetched: it has too many redirects.",
  },
  unreadable: {
    es: "La foto no se guardó: no es una imagen que se pueda leer.",
    en: "The picture was not kept: it is not an image that can be read.",
  },
  failed: (reason: string): Localized => ({
    es: `La foto no se descargó (${reason}).`,
    en: `The picture was not fetched (${reason}).`,
  }),
} satisfies Messages;
