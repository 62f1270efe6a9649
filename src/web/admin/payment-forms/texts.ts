import type { Language } from "#domain/text/language.ts";
import { useLanguage } from "../texts/admin-texts.ts";

const es = {
  add: "Añadir una forma de pago",
  noneOffered:
    "No ofreces ninguna forma de pago, así que nadie puede hacer un pedido. Enciende una o añade otra.",
  offered: "Se ofrece",
  notOffered: {
    switched_off: "No se ofrece: está apagada.",
    not_configured: "No se ofrece: le faltan datos. Ábrela y complétalos.",
    no_currency: "No se ofrece: no cobra en ninguna moneda de tu tienda. Añade una en Monedas.",
  },
  switchOn: "Encender",
  switchOff: "Apagar",
  delete: "Eliminar la forma de pago",
  deleteQuestion: (name: string): string =>
    `Se elimina «${name}», con todos sus datos. No se puede deshacer.`,
  inUse: "Esta forma de pago ya tiene pedidos, así que no se puede eliminar.",
  switchOffInstead: "Apágala para dejar de ofrecerla.",
  switchOffQuestion: (name: string): string => `«${name}» deja de ofrecerse hasta que la enciendas.`,
  onlyOffered: "Es la única que ofreces: sin ella, nadie podrá hacer un pedido.",
  kinds: {
    cash: { name: "Efectivo", description: "Se paga en mano al recibir el pedido." },
    transfer: { name: "Transferencia", description: "A una tarjeta o por otra vía." },
    zelle: { name: "Zelle", description: "En dólares, desde un banco de Estados Unidos." },
    transfermovil: { name: "Transfermóvil", description: "Con un código QR o desde la aplicación." },
    enzona: { name: "EnZona", description: "Con una cuenta de EnZona." },
    tropipay: { name: "TropiPay", description: "Con tarjeta, desde el extranjero." },
    qvapay: { name: "QvaPay", description: "Con saldo de QvaPay." },
  },
  shown: "Lo que ve el comprador",
  name: "Nombre",
  description: "Descripción",
  isActive: "Encendida",
  currencies: "Monedas que acepta",
  allCurrencies: "Si no marcas ninguna, acepta todas.",
  takes: (codes: string): string => `Esta pasarela solo cobra en ${codes}.`,
  preferred: "Moneda preferida",
  preferredHint: "Se usa cuando el comprador ve los precios en una moneda que no aceptas aquí.",
  firstCurrency: "La primera de la lista",
  tickPreferred: "Marca también esta moneda entre las que acepta.",
  deadline: "Plazo para pagar",
  deadlineHint: "Si no se paga a tiempo, el pedido se cancela y sus productos vuelven a la venta.",
  cashDeadline: "Tu plazo para confirmar",
  cashDeadlineHint:
    "Un pedido que no confirmas a tiempo se cancela, y sus productos vuelven a la venta. Antes te avisamos, y no cuenta el tiempo en que la tienda está apagada.",
  badDeadline: "Escribe un número entero: de 5 minutos a 720 horas.",
  unit: "Contado en",
  units: { hours: "Horas", minutes: "Minutos" },
  transfer: "Datos para transferir",
  instructions: "Instrucciones",
  zelleAddress: "Correo o móvil de Zelle",
  zelleAddressHint: "El móvil tiene que ser de Estados Unidos.",
  zelleHolder: "Nombre del titular",
  zelleHolderHint: "Como lo muestra Zelle, para que quien paga lo compruebe.",
  zelleAbout:
    "Cobra solo en USD, y las instrucciones ya están escritas en español y en inglés. Cada pago lo confirmas tú, cuando lo veas en el banco.",
  zelleInstructions:
    "Abre Zelle en la aplicación de tu banco y envía el importe exacto a estos datos, con la referencia en la nota. Comprueba antes el nombre: un pago por Zelle no se puede deshacer.",
  zelleNeedsDollars: "Zelle cobra en USD, y tu tienda todavía no usa esa moneda.",
  addDollars: "Añadir USD en Monedas",
  card: "Tarjeta (opcional)",
  mobile: "Móvil a confirmar (opcional)",
  mobileHint: "Con tarjeta y móvil, el comprador recibe también un código QR.",
  extra: (number: number): string => `Otro dato ${number}`,
  addExtra: "Añadir otro dato",
  extraValue: (number: number): string => `Valor del dato ${number}`,
  extraHint: "Por ejemplo, «Titular» y tu nombre. Para quitarlo, vacía sus casillas.",
  halfExtra: "Completa el dato o vacía todas sus casillas.",
  credentials: "Credenciales",
  help: {
    transfermovil:
      "ETECSA te da el usuario (Username), la semilla (Seed), el número de comercio (Source) y la dirección al contratar el pago en línea.",
    enzona:
      "Registra tu comercio en EnZona y solicita acceso a su API. Allí obtienes las dos claves y el identificador del comercio.",
    tropipay:
      "Crea unas credenciales de API en tu cuenta de empresa de TropiPay y cópialas aquí. Además de crear enlaces de pago, necesitan el permiso de ver los movimientos (ALLOW_GET_MOVEMENT_LIST): con él la tienda encuentra un pago aunque se pierda su aviso.",
    qvapay:
      "Crea una aplicación en tu cuenta de QvaPay y copia sus dos claves. Como dirección de éxito, pon la de tu tienda seguida de /order-success.",
  },
  tryIt: "Antes de vender, haz tú un pago pequeño para comprobar que llega.",
  simulated: "Ahora usa un simulador y no mueve dinero. Si escribes credenciales, pasa a la pasarela real.",
  kept: "Guardado. Déjalo vacío para conservarlo.",
  baseUrl: "Dirección de la pasarela",
  baseUrlHint: "Si la dejas vacía, se usa la habitual.",
  certificate: "Certificado del servidor (opcional)",
  certificateHint: "Pégalo entero, desde BEGIN CERTIFICATE.",
};

const en: typeof es = {
  add: "Add a payment form",
  noneOffered: "You offer no payment form, so nobody can place an order. Switch one on or add another.",
  offered: "On offer",
  notOffered: {
    switched_off: "Not offered: it is switched off.",
    not_configured: "Not offered: some details are missing. Open it and fill them in.",
    no_currency: "Not offered: it takes none of your store's currencies. Add one in Currencies.",
  },
  switchOn: "Switch on",
  switchOff: "Switch off",
  delete: "Delete the payment form",
  deleteQuestion: (name) => `“${name}” is deleted, with all its details. This cannot be undone.`,
  inUse: "This payment form has orders, so it cannot be deleted.",
  switchOffInstead: "Switch it off to stop offering it.",
  switchOffQuestion: (name) => `“${name}” is not offered until you switch it on.`,
  onlyOffered: "It is the only one on offer: without it, nobody can place an order.",
  kinds: {
    cash: { name: "Cash", description: "Paid in person on delivery." },
    transfer: { name: "Transfer", description: "To a card, or some other way." },
    zelle: { name: "Zelle", description: "In dollars, from a US bank." },
    transfermovil: { name: "Transfermóvil", description: "With a QR code, or from the app." },
    enzona: { name: "EnZona", description: "With an EnZona account." },
    tropipay: { name: "TropiPay", description: "By card, from abroad." },
    qvapay: { name: "QvaPay", description: "With a QvaPay balance." },
  },
  shown: "What the buyer sees",
  name: "Name",
  description: "Description",
  isActive: "Switched on",
  currencies: "Currencies that it takes",
  allCurrencies: "If you tick none, it takes them all.",
  takes: (codes) => `This gateway charges only in ${codes}.`,
  preferred: "Preferred currency",
  preferredHint: "Used when the buyer sees prices in a currency that you do not take here.",
  firstCurrency: "The first in the list",
  tickPreferred: "Also tick this currency among those that it takes.",
  deadline: "Time to pay",
  deadlineHint: "An order that is not paid in time is cancelled, and its products go back on sale.",
  cashDeadline: "Your time to confirm",
  cashDeadlineHint:
    "An order that you do not confirm in time is cancelled, and its products go back on sale. You are warned first, and time with the store switched off does not count.",
  badDeadline: "Enter a whole number: from 5 minutes to 720 hours.",
  unit: "Counted in",
  units: { hours: "Hours", minutes: "Minutes" },
  transfer: "Transfer details",
  instructions: "Instructions",
  zelleAddress: "Zelle email or mobile",
  zelleAddressHint: "A mobile must be from the United States.",
  zelleHolder: "Holder's name",
  zelleHolderHint: "As Zelle shows it, so that the payer can check it.",
  zelleAbout:
    "It takes only USD, and its instructions are already written in Spanish and English. You confirm each payment once you see it at the bank.",
  zelleInstructions:
    "Open Zelle in your bank's app and send the exact amount to these details, with the reference in the memo. Check the name first: a Zelle payment cannot be undone.",
  zelleNeedsDollars: "Zelle takes USD, which your store does not use yet.",
  addDollars: "Add USD in Currencies",
  card: "Card (optional)",
  mobile: "Mobile to confirm (optional)",
  mobileHint: "With a card and a mobile, the buyer also gets a QR code.",
  extra: (number) => `Other detail ${number}`,
  addExtra: "Add another detail",
  extraValue: (number) => `Value of detail ${number}`,
  extraHint: 'For example, "Holder" and your name. To remove it, empty its boxes.',
  halfExtra: "Complete the detail, or empty all its boxes.",
  credentials: "Credentials",
  help: {
    transfermovil:
      "ETECSA gives you the username, the seed, the merchant number (Source) and the address when you sign up for online payments.",
    enzona:
      "Register your business with EnZona and ask for access to its API. There you get both keys and the merchant's identifier.",
    tropipay:
      "Create API credentials in your TropiPay business account and copy them here. Besides creating payment links, they need the permission to list movements (ALLOW_GET_MOVEMENT_LIST): with it the store finds a payment even if its notice is lost.",
    qvapay:
      "Create an app in your QvaPay account and copy its two keys. As its success address, give your store's followed by /order-success.",
  },
  tryIt: "Before you sell, make a small payment yourself to check that it arrives.",
  simulated:
    "It now uses a simulator and moves no money. If you enter credentials, it turns to the real gateway.",
  kept: "Saved. Leave it empty to keep it.",
  baseUrl: "Gateway's address",
  baseUrlHint: "If you leave it empty, the usual one is used.",
  certificate: "Server's certificate (optional)",
  certificateHint: "Paste all of it, from BEGIN CERTIFICATE.",
};

export const formTexts: Record<Language, typeof es> = { es, en };

export function useFormTexts(): typeof es {
  return formTexts[useLanguage()];
}
