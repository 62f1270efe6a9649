import type { Language } from "#domain/text/language.ts";
import { useLanguage } from "../../texts/admin-texts.ts";

const es = {
  title: "Devolución de productos",
  notDelivered: "Solo un pedido entregado admite devoluciones de productos.",
  cancelled: "Este pedido ya está cancelado.",
  changed: "El pedido cambió desde que elegiste. Mira cómo quedó antes de devolver algo más.",
  all: "Devolver todo y anular la venta",
  some: "O escribe cuánto vuelve de cada producto",
  comesBack: "Vuelve",
  comesBackOf: (name: string): string => `Vuelve de «${name}»`,
  restock: "Vuelve a la venta",
  restockOf: (name: string): string => `Vuelve a la venta «${name}»`,
  alreadyRefunded: (amount: string): string => `Los ${amount} que ya devolví eran por estos productos`,
  next: "Continuar",
  chosen: "Lo que vuelve",
  restocked: "vuelve a la venta",
  notRestocked: "no vuelve a la venta",
  edit: "Cambiar",
  voids: "Vuelve todo: el pedido queda cancelado y no cuenta en las ventas.",
  dueBack: "Hay que devolver",
  nothingDueBack: "No hay dinero que devolver.",
  stillOwes: (amount: string): string => `El cliente queda debiendo ${amount}.`,
  final: "Esto no se puede deshacer.",
  save: "Guardar la devolución",
  saveVoid: "Anular la venta",
  later: "Guardar y devolver el dinero después",
};

const en: typeof es = {
  title: "Return of goods",
  notDelivered: "Only a delivered order can have goods returned.",
  cancelled: "This order is cancelled already.",
  changed: "The order has changed since you chose. See how it stands before you return anything more.",
  all: "Return everything and void the sale",
  some: "Or type how much of each item comes back",
  comesBack: "Comes back",
  comesBackOf: (name) => `Comes back of “${name}”`,
  restock: "Back on sale",
  restockOf: (name) => `Back on sale: “${name}”`,
  alreadyRefunded: (amount) => `The ${amount} that I have refunded was for these items`,
  next: "Continue",
  chosen: "What comes back",
  restocked: "back on sale",
  notRestocked: "not back on sale",
  edit: "Change",
  voids: "Everything comes back: the order is cancelled, and counts in no sales.",
  dueBack: "Due back",
  nothingDueBack: "No money is due back.",
  stillOwes: (amount) => `The buyer still owes ${amount}.`,
  final: "This cannot be undone.",
  save: "Save the return",
  saveVoid: "Void the sale",
  later: "Save, and give the money back later",
};

const returnTexts: Record<Language, typeof es> = { es, en };

export function useReturnTexts(): typeof es {
  return returnTexts[useLanguage()];
}
