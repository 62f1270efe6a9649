import { SHARED_CART_DAYS } from "#domain/store/limits.ts";
import { useLanguage } from "#web/i18n/texts.ts";

const es = {
  title: "Envía tu carrito a quien paga",
  intro: `Crea un enlace con lo que tienes ahora en el carrito. Quien lo abra ve los precios en su moneda y hace el pedido. Dura ${SHARED_CART_DAYS} días.`,
  withDetails: "Incluir mis datos de entrega",
  whoSees: "Así no tiene que pedírtelos. Cualquiera que tenga el enlace podrá verlos.",
  email: "Correo (opcional)",
  emailHint: "Si no tienes, quien paga pone el suyo.",
  notifyEmail: "Tu correo, para avisarte (opcional)",
  notifyHint: "Te escribimos cuando lo pidan. Quien abra el enlace no lo ve.",
  willTell: (email: string): string => `Cuando lo pidan, te avisamos a ${email}.`,
  make: "Crear el enlace",
  ready: "Tu enlace está listo",
  sendNow: "Envíalo o cópialo ahora: no podemos volver a mostrarlo.",
  link: "Enlace",
  whatsApp: "Enviar por WhatsApp",
  message: (store: string, url: string): string =>
    `Te mando mi carrito de ${store} para que lo puedas pagar: ${url}`,
  sent: "Tus enlaces",
  contents: (count: number, hasDetails: boolean): string =>
    `${count} ${count === 1 ? "producto" : "productos"}, ${hasDetails ? "con" : "sin"} datos de entrega`,
  expires: "Vence:",
  revoke: "Anular",
  revoked: "Enlace anulado. Borramos los datos que llevaba.",
  received: "Te enviaron un carrito",
  preview: "Mira los productos con los precios de hoy y haz el pedido.",
  recipient: "Para",
  ordered: (isPaid: boolean): string =>
    isPaid ? "Ya se pidió y está pagado." : "Ya se pidió, y el pago está pendiente.",
  askFirst: "Pregunta a tu familia antes de comprarlo otra vez. Fecha del pedido:",
  onlyAvailable: "El total cuenta solo lo que hay.",
  nothingLeft: "Ya no queda ninguno de estos productos.",
  pay: "Continuar con el pedido",
  payAgain: "Pedirlo otra vez",
  ownLines: "Tu carrito ya tiene otros productos.",
  keep: "Pedir esto junto con lo mío",
  replace: "Vaciar el mío y pedir solo esto",
  gone: "Este enlace ya no sirve",
  goneHelp: `Los enlaces duran ${SHARED_CART_DAYS} días y quien los crea puede anularlos. Revisa que esté completo, o pide que te envíen uno nuevo.`,
};

const en: typeof es = {
  title: "Send your cart to whoever pays",
  intro: `Make a link to what your cart has now. Whoever opens it sees the prices in their currency and places the order. It lasts ${SHARED_CART_DAYS} days.`,
  withDetails: "Include my delivery details",
  whoSees: "Then they needn't ask you for them. Anyone with the link can see them.",
  email: "Email (optional)",
  emailHint: "If you have none, whoever pays gives theirs.",
  notifyEmail: "Your email, to let you know (optional)",
  notifyHint: "We write to you when it is ordered. Whoever opens the link does not see it.",
  willTell: (email) => `When it is ordered, we will tell you at ${email}.`,
  make: "Make the link",
  ready: "Your link is ready",
  sendNow: "Send or copy it now: we can't show it again.",
  link: "Link",
  whatsApp: "Send by WhatsApp",
  message: (store, url) => `Here is my cart at ${store}, so that you can pay for it: ${url}`,
  sent: "Your links",
  contents: (count, hasDetails) =>
    `${count} ${count === 1 ? "product" : "products"}, ${hasDetails ? "with" : "without"} delivery details`,
  expires: "Expires:",
  revoke: "Withdraw",
  revoked: "Link withdrawn. We erased the details that it carried.",
  received: "You were sent a cart",
  preview: "See the products at today's prices and place the order.",
  recipient: "For",
  ordered: (isPaid) => (isPaid ? "Already ordered and paid for." : "Already ordered, with payment pending."),
  askFirst: "Ask your family before buying it again. Date of the order:",
  onlyAvailable: "The total counts only what is available.",
  nothingLeft: "None of these products is available any more.",
  pay: "Continue to checkout",
  payAgain: "Order it again",
  ownLines: "Your cart already has other products.",
  keep: "Order this along with mine",
  replace: "Empty mine and order only this",
  gone: "This link no longer works",
  goneHelp: `Links last ${SHARED_CART_DAYS} days, and their maker can withdraw them. Check that it is complete, or ask for a new one.`,
};

export function useShareTexts(): typeof es {
  return { es, en }[useLanguage()];
}
