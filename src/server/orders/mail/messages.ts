import type { MissingChoice } from "#domain/orders/amendment.ts";
import { WEIGHT_TOLERANCE_PERCENT } from "#domain/orders/amendment.ts";
import type { PaymentFlag } from "#domain/orders/balance.ts";
import type { Localized } from "#domain/text/language.ts";

export type BuyerNews = keyof typeof BUYER_NEWS;
export type MerchantNews = "placed" | "transfer_reported" | "cancelled" | PaymentFlag;

export interface News {
  /** Follows the order's reference in the subject. */
  headline: Localized;
  text: Localized;
}

export const BUYER_NEWS = {
  placed: {
    headline: { es: "lo recibimos", en: "received" },
    text: {
      es: "Gracias por tu compra. Esto es lo que pediste:",
      en: "Thank you. This is what you ordered:",
    },
  },
  reduced: {
    headline: { es: "falta un producto", en: "an item is missing" },
    text: {
      es: "Lo sentimos: no podemos servir todo lo que pediste, y lo que falta no se cobra.",
      en: "We are sorry: we cannot supply all that you ordered, and what is missing is not charged.",
    },
  },
  amended: {
    headline: { es: "hicimos cambios", en: "changed" },
    text: {
      es: "Hicimos cambios en tu pedido:",
      en: "We have made changes to your order:",
    },
  },
  form_changed: {
    headline: { es: "nueva forma de pago", en: "new payment method" },
    text: {
      es: "Cambió la forma de pago de tu pedido. Las instrucciones anteriores ya no valen.",
      en: "Your order's payment method has changed. Earlier instructions no longer hold.",
    },
  },
  paid: {
    headline: { es: "pago recibido", en: "payment received" },
    text: { es: "Recibimos tu pago. Gracias.", en: "We have received your payment. Thank you." },
  },
  short: {
    headline: { es: "falta una parte del pago", en: "part of the payment is missing" },
    text: {
      es: "Recibimos un pago, pero no cubre todo el pedido.",
      en: "We have received a payment, but it does not cover the whole order.",
    },
  },
  surplus: {
    headline: { es: "te debemos una devolución", en: "we owe you a refund" },
    text: {
      es: "Recibimos más dinero del que había que pagar por este pedido. La tienda te devolverá lo que sobra.",
      en: "We have received more money than was due for this order. The store will refund the difference.",
    },
  },
  moved: {
    headline: { es: "cambia de día", en: "its day has changed" },
    text: {
      es: "Tuvimos que cambiar el día de tu pedido. Si el nuevo no te sirve, avísanos.",
      en: "We have had to change your order's day. If the new one does not suit you, let us know.",
    },
  },
  scheduled: {
    headline: { es: "ya tiene día", en: "it has a day" },
    text: {
      es: "Tu pedido ya tiene día. Si no te sirve, avísanos.",
      en: "Your order now has a day. If it does not suit you, let us know.",
    },
  },
  out_for_delivery: {
    headline: { es: "va en camino", en: "on its way" },
    text: {
      es: "El pedido ya salió. El mensajero llamará a quien lo recibe, que debe tener a mano su carné.",
      en: "The order has left. The courier will call the recipient, who should have their ID card at hand.",
    },
  },
  delivered: {
    headline: { es: "entregado", en: "delivered" },
    text: {
      es: "Entregamos tu pedido. En su enlace puedes valorar los productos o repetirlo.",
      en: "Your order has been delivered. At its link you can rate the products or order them again.",
    },
  },
  photo_added: {
    headline: { es: "foto de la entrega", en: "photo of the delivery" },
    text: {
      es: "Ya tenemos la foto de la entrega. Puedes verla en el enlace del pedido.",
      en: "We now have the photo of the delivery. You can see it at the order's link.",
    },
  },
  missed: {
    headline: { es: "no había nadie en casa", en: "nobody was home" },
    text: {
      es: "El mensajero fue a entregar tu pedido y no encontró a nadie. Te avisaremos cuando volvamos a llevarlo. Si hay un día o un teléfono mejor, dínoslo.",
      en: "The courier went to deliver your order and found nobody home. We will let you know when we take it again. If there is a better day or phone, tell us.",
    },
  },
  pending_again: {
    headline: { es: "vuelve a estar pendiente", en: "pending again" },
    text: {
      es: "Habíamos confirmado tu pedido por error, y vuelve a estar pendiente. Tus productos siguen reservados.",
      en: "We had confirmed your order by mistake, and it is pending again. Your products are still reserved.",
    },
  },
  not_sent: {
    headline: { es: "todavía no va en camino", en: "not on its way yet" },
    text: {
      es: "Te avisamos de que el pedido iba en camino, pero sigue en la tienda. Disculpa: te escribiremos cuando salga.",
      en: "We told you that the order was on its way, but it is still at the store. We are sorry, and will write when it leaves.",
    },
  },
  not_delivered: {
    headline: { es: "todavía no se ha entregado", en: "not delivered yet" },
    text: {
      es: "Marcamos tu pedido como entregado por error. Disculpa: te escribiremos cuando se entregue.",
      en: "We marked your order as delivered by mistake. We are sorry, and will write when it is delivered.",
    },
  },
  cancelled: {
    headline: { es: "cancelado", en: "cancelled" },
    text: { es: "Tu pedido se canceló.", en: "Your order has been cancelled." },
  },
  expired: {
    headline: { es: "cancelado", en: "cancelled" },
    text: {
      es: "El pago no llegó a tiempo y el pedido se canceló. En su enlace puedes repetirlo con un toque. Si ya habías pagado, avísanos.",
      en: "The payment did not arrive in time, so the order was cancelled. At its link you can order again in one tap. If you had already paid, let us know.",
    },
  },
  unconfirmed: {
    headline: { es: "cancelado", en: "cancelled" },
    text: {
      es: "Lo sentimos: la tienda no confirmó tu pedido a tiempo y se canceló. En su enlace puedes repetirlo con un toque.",
      en: "We are sorry: the store did not confirm your order in time, so it was cancelled. At its link you can order again in one tap.",
    },
  },
  refunded: {
    headline: { es: "devolución hecha", en: "refund made" },
    text: {
      es: "La tienda te devolvió dinero de este pedido. Si no te llega, avísanos.",
      en: "The store has refunded money of this order. If it does not reach you, let us know.",
    },
  },
  returned: {
    headline: { es: "devolución de productos", en: "items returned" },
    text: { es: "Anotamos lo que devolviste:", en: "We have recorded what you returned:" },
  },
  voided: {
    headline: { es: "compra anulada", en: "purchase voided" },
    text: {
      es: "Se devolvieron todos los productos, y la compra quedó anulada.",
      en: "All the items were returned, and the purchase is void.",
    },
  },
  claim_answered: {
    headline: { es: "respuesta a tu reclamación", en: "answer to your claim" },
    text: { es: "Revisamos tu reclamación:", en: "We have looked into your claim:" },
  },
  undone: {
    headline: { es: "pago anulado", en: "payment withdrawn" },
    text: {
      es: "Habíamos anotado un pago por error, y lo anulamos. Si de verdad pagaste, avísanos.",
      en: "We had recorded a payment by mistake, and have withdrawn it. If you really did pay, let us know.",
    },
  },
} satisfies Record<string, News>;

export const PAYMENT_NOTES = {
  onDelivery: { es: "Se paga al recibir el pedido.", en: "It is paid when the order is handed over." },
  notTwice: {
    es: "Ya nos avisaste de una transferencia. Si la hiciste, no pagues otra vez: la tienda la está comprobando.",
    en: "You have already told us of a transfer. If you made it, do not pay again: the store is checking it.",
  },
  onlyPicture: {
    es: "envió una foto del comprobante, que está en el pedido",
    en: "they sent a picture of the receipt, which is on the order",
  },
  reported: {
    es: "La tienda está comprobando tu transferencia.",
    en: "The store is checking your transfer.",
  },
  afterTransfer: {
    es: "Después de transferir, envía el número de transacción o una foto del comprobante desde el enlace del pedido. Ahí ves siempre si queda algo por pagar, y cómo.",
    en: "After the transfer, send its transaction number or a picture of the receipt from the order's link. It always shows whether anything is left to pay, and how.",
  },
  unrecorded: (amount: string): Localized => ({
    es: `La tienda aún no tiene anotado el pago de ${amount}. Si ya lo pagaste, no pagues otra vez. Si no, ponte de acuerdo con la tienda.`,
    en: `The store has not yet recorded the payment of ${amount}. If you have paid it, do not pay again. If not, arrange it with the store.`,
  }),
};

export const PHOTO_NOTE: Localized = {
  es: "Si se tomó una foto de la entrega, la verás en el enlace del pedido.",
  en: "If a photo of the delivery was taken, you will see it at the order's link.",
};
export const claimInvitation = (day: string): Localized => ({
  es: `Si algo faltó o llegó mal, avísanos desde el enlace del pedido hasta el ${day}.`,
  en: `If anything was missing or arrived wrong, tell us from the order's link by ${day}.`,
});

export const DEADLINE_WARNING = {
  subject: (references: string[]): Localized =>
    references.length === 1
      ? {
          es: `Pedido ${references[0]}: confírmalo o se cancelará`,
          en: `Order ${references[0]}: confirm it, or it will be cancelled`,
        }
      : {
          es: `${references.length} pedidos se cancelarán si no los confirmas`,
          en: `${references.length} orders will be cancelled unless you confirm them`,
        },
  text: {
    es: "Un pedido sin confirmar se cancela cuando vence su plazo, y sus productos vuelven a la venta. Vence (hora de Cuba):",
    en: "An order that is not confirmed is cancelled at its deadline, and its products go back on sale. Deadline (Cuban time):",
  },
  action: { es: "Ver los pedidos", en: "View the orders" },
};

export const MERCHANT_NEWS: Record<MerchantNews, News> = {
  placed: {
    headline: { es: "nuevo", en: "new" },
    text: { es: "Llegó un pedido nuevo:", en: "A new order has come in:" },
  },
  transfer_reported: {
    headline: { es: "transferencia por confirmar", en: "transfer to confirm" },
    text: {
      es: "Quien compra dice que ya transfirió. Compruébalo en tu banco antes de anotar el pago.",
      en: "The buyer says that they have made the transfer. Check with your bank before you record it.",
    },
  },
  cancelled: {
    headline: { es: "cancelado", en: "cancelled" },
    text: { es: "El pedido se canceló. No lo prepares.", en: "The order was cancelled. Do not prepare it." },
  },
  late: {
    headline: { es: "pago tardío", en: "late payment" },
    text: {
      es: "Llegó un pago cuando el pedido ya estaba cancelado.",
      en: "A payment came after the order was cancelled.",
    },
  },
  short: {
    headline: { es: "pago incompleto", en: "short payment" },
    text: {
      es: "Llegó un pago que no cubre el pedido.",
      en: "A payment came that does not cover the order.",
    },
  },
  excess: {
    headline: { es: "pago de más", en: "overpayment" },
    text: { es: "Llegó un pago mayor que lo que se debía.", en: "A payment came for more than was due." },
  },
  twice: {
    headline: { es: "pago repetido", en: "paid twice" },
    text: {
      es: "Llegó otro pago de un pedido ya pagado.",
      en: "Another payment came for an order that was paid.",
    },
  },
  other_currency: {
    headline: { es: "pago en otra moneda", en: "payment in another currency" },
    text: {
      es: "Llegó un pago en una moneda que no es la del pedido. Está anotado, pero no lo paga.",
      en: "A payment came in a currency that is not the order's. It is recorded, but does not pay it.",
    },
  },
};

export const LABELS = {
  order: { es: "Pedido", en: "Order" },
  view: { es: "Ver el pedido", en: "View the order" },
  pay: { es: "Ver y pagar el pedido", en: "View and pay the order" },
  asItStands: { es: "El pedido queda así", en: "This is your order now" },
  notCharged: { es: "La tienda no te cobra", en: "Not charged by the store" },
  ifMissing: { es: "Si falta algo", en: "If something is missing" },
  coupon: { es: "Código", en: "Code" },
  discount: { es: "Descuento", en: "Discount" },
  shipping: { es: "Envío", en: "Shipping" },
  total: { es: "Total", en: "Total" },
  payment: { es: "Forma de pago", en: "Payment method" },
  paysWith: { es: "Paga con", en: "Pays with" },
  receivedBy: { es: "Lo recibió", en: "Received by" },
  deliveredAt: { es: "Entregado (hora de Cuba)", en: "Delivered (Cuban time)" },
  recipient: { es: "Recibe", en: "Recipient" },
  deliveryDay: { es: "Día de entrega", en: "Delivery day" },
  pickupDay: { es: "Día de recogida", en: "Pickup day" },
  formerDay: { es: "Antes era", en: "It was" },
  reason: { es: "Motivo", en: "Reason" },
  courierNote: { es: "Nota para el mensajero", en: "Note for the courier" },
  secondPhone: { es: "Otro teléfono", en: "Second phone" },
  giftMessage: { es: "Mensaje de regalo", en: "Gift message" },
  buyer: { es: "Compra", en: "Buyer" },
  due: { es: "Falta por pagar", en: "Still to pay" },
  payBy: { es: "Se reserva hasta (hora de Cuba)", en: "Reserved until (Cuban time)" },
  confirmBy: {
    es: "Si la tienda no lo confirma, se cancela (hora de Cuba)",
    en: "Unless the store confirms it, it is cancelled (Cuban time)",
  },
  toTransfer: { es: "Importe a transferir", en: "Amount to transfer" },
  reference: { es: "Referencia", en: "Reference" },
  amount: { es: "Importe", en: "Amount" },
  refunded: { es: "Te devolvimos", en: "Refunded to you" },
  refundDue: { es: "Debe devolver la tienda", en: "To be refunded by the store" },
  received: { es: "Recibido", en: "Received" },
  transactionNumber: { es: "Número de transacción", en: "Transaction number" },
} satisfies Record<string, Localized>;

export const ESTIMATE_NOTES = {
  mark: { es: "estimado", en: "estimate" },
  text: {
    es: `Lo que va por peso es un estimado: se cobra el peso real, hasta un ${WEIGHT_TOLERANCE_PERCENT} % más.`,
    en: `What is sold by weight is an estimate: the real weight is charged, up to ${WEIGHT_TOLERANCE_PERCENT}% more.`,
  },
};

export const MISSING_CHOICE_NAMES: Record<MissingChoice, Localized> = {
  substitute: { es: "poner algo parecido", en: "send something similar" },
  call: { es: "llamar antes", en: "call first" },
  omit: { es: "dejarlo fuera", en: "leave it out" },
};
