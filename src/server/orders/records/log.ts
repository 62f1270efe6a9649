import { ORDER_STATE_NAMES, type OrderState } from "#domain/orders/order-states.ts";
import type { Localized, MerchantText } from "#domain/text/language.ts";
import { inLanguage } from "#domain/text/language.ts";
import { logChange, type TeamAuthor } from "#server/people/change-log/record.ts";
import type { FieldChange } from "#server/people/change-log/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { OrderRow } from "./tables.ts";

/** Each text is followed by the order's reference. */
interface Deed extends Localized {
  fields?: FieldChange[];
}

function stateChange(from: OrderState, to: OrderState): FieldChange[] {
  return [{ field: { es: "Estado", en: "State" }, from: ORDER_STATE_NAMES[from], to: ORDER_STATE_NAMES[to] }];
}

export const orderChanges = {
  state: (from: OrderState, to: OrderState): Deed => ({
    es: "Cambió el estado del pedido",
    en: "Changed the state of order",
    fields: stateChange(from, to),
  }),
  stepBack: (from: OrderState, to: OrderState): Deed => ({
    es: "Devolvió al estado anterior el pedido",
    en: "Went a step back on order",
    fields: stateChange(from, to),
  }),
  payment: (money: string): Deed => ({
    es: `Anotó un pago de ${money} en el pedido`,
    en: `Recorded a payment of ${money} on order`,
  }),
  refund: (money: string): Deed => ({
    es: `Anotó una devolución de ${money} en el pedido`,
    en: `Recorded a refund of ${money} on order`,
  }),
  undoing: (money: string): Deed => ({
    es: `Anuló un pago de ${money} en el pedido`,
    en: `Undid a payment of ${money} on order`,
  }),
  reduction: (fields: FieldChange[]): Deed => ({
    es: "Quitó productos del pedido",
    en: "Took items off order",
    fields,
  }),
  amendment: (fields: FieldChange[]): Deed => ({ es: "Modificó el pedido", en: "Amended order", fields }),
  goodsBack: (
    goods: { name: MerchantText; quantity: string; restock: boolean }[],
    isVoid: boolean,
  ): Deed => ({
    es: isVoid ? "Anuló, con todo devuelto, el pedido" : "Recibió productos devueltos del pedido",
    en: isVoid ? "Voided, with everything returned, order" : "Took back items of order",
    fields: goods.map(({ name, quantity, restock }) => ({
      field: { es: name.es, en: inLanguage(name, "en") },
      from: null,
      to: {
        es: `${quantity}, ${restock ? "vuelve" : "no vuelve"} a la venta`,
        en: `${quantity}, ${restock ? "back" : "not back"} on sale`,
      },
    })),
  }),
  courier: (from: string | null, to: string | null): Deed => ({
    es: "Cambió el mensajero del pedido",
    en: "Changed the courier of order",
    fields: [{ field: { es: "Mensajero", en: "Courier" }, from, to }],
  }),
  receiver: { es: "Cambió quién recibió el pedido", en: "Changed who received order" },
  photoAdded: { es: "Añadió la foto de la entrega del pedido", en: "Added the delivery's photo to order" },
  photoRemoved: { es: "Quitó la foto de la entrega del pedido", en: "Removed the delivery's photo of order" },
  note: { es: "Añadió una nota al pedido", en: "Added a note to order" },
  flagsClosed: { es: "Dio por resuelto el aviso del pedido", en: "Closed the flag of order" },
  erasure: { es: "Borró los datos personales del pedido", en: "Erased the personal data of order" },
  dismissal: { es: "Descartó la transferencia del pedido", en: "Dismissed the transfer of order" },
};

export function logOrderChange(
  tx: Db,
  author: TeamAuthor,
  { id, reference }: OrderRow,
  { es, en, fields }: Deed,
): Promise<void> {
  const summary = { es: `${es} ${reference}`, en: `${en} ${reference}` };
  return logChange(tx, author, { area: "orders", recordId: id, summary, fields });
}
