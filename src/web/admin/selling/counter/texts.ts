import { useLanguage } from "../../texts/admin-texts.ts";

const es = {
  search: "Busca o escanea un producto",
  hint: "Toca un producto, búscalo o escanea su código.",
  noProducts: "No hay productos publicados con existencias.",
  toProducts: "Ir a Productos",
  seeLines: (count: number): string => (count === 1 ? "Ver 1 producto" : `Ver los ${count} productos`),
  toCheck: (count: number): string => (count === 1 ? "Revisa 1 producto" : `Revisa ${count} productos`),
  charge: "Cobrar",
  addMore: "Añadir más productos",
  payment: "Pago",
  onCredit: "Fiado: paga todo después",
  addCustomer: "Anotar el cliente",
  needsCustomer: "Escribe quién lo debe.",
  whoOwes: (amount: string): string => `Quedan ${amount} sin pagar.`,
  totalOwing: (amount: string): string => `Queda debiendo ${amount} de`,
  allOwing: "Queda debiendo",
  finish: "Terminar",
  lastSale: "Última venta",
  sold: (total: string): string => `Vendido: ${total}.`,
  owes: (name: string, amount: string): string => `${name} debe ${amount}.`,
  receipt: "Recibo",
  lookingUp: (count: number): string => (count === 1 ? "Buscando el código…" : `Buscando ${count} códigos…`),
  stuck: (count: number): string =>
    `Sin conexión: ${count === 1 ? "espera 1 código" : `esperan ${count} códigos`}.`,
  unknownCode: "Código desconocido",
  attach: "Asignar",
  camera: {
    title: "Escanear con la cámara",
    hint: "Apunta al código de barras. Para sumar otro igual, apártalo un segundo.",
    denied: "El navegador no dio permiso para usar la cámara. Actívalo en los ajustes de este sitio.",
    failed: "No pudimos leer códigos con la cámara. Busca el producto por su nombre.",
    done: "Listo",
  },
};

const en: typeof es = {
  search: "Search or scan a product",
  hint: "Tap a product, search for it or scan its code.",
  noProducts: "No published product is in stock.",
  toProducts: "Go to Products",
  seeLines: (count) => (count === 1 ? "See 1 product" : `See the ${count} products`),
  toCheck: (count) => (count === 1 ? "Check 1 product" : `Check ${count} products`),
  charge: "Charge",
  addMore: "Add more products",
  payment: "Payment",
  onCredit: "On credit: pays it all later",
  addCustomer: "Add the customer",
  needsCustomer: "Type who owes it.",
  whoOwes: (amount) => `${amount} is left unpaid.`,
  totalOwing: (amount) => `Will owe ${amount} of`,
  allOwing: "Will owe",
  finish: "Finish",
  lastSale: "Last sale",
  sold: (total) => `Sold: ${total}.`,
  owes: (name, amount) => `${name} owes ${amount}.`,
  receipt: "Receipt",
  lookingUp: (count) => (count === 1 ? "Looking up the code…" : `Looking up ${count} codes…`),
  stuck: (count) => `No connection: ${count === 1 ? "1 code waits" : `${count} codes wait`}.`,
  unknownCode: "Unknown code",
  attach: "Assign",
  camera: {
    title: "Scan with the camera",
    hint: "Point it at the barcode. To add another of the same, move it away for a second.",
    denied: "The browser gave no permission to use the camera. Allow it in this site's settings.",
    failed: "We could not read codes with the camera. Search for the product by its name.",
    done: "Done",
  },
};

export function useCounterTexts(): typeof es {
  return { es, en }[useLanguage()];
}
