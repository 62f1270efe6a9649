import type { Language } from "#domain/text/language.ts";
import { useLanguage } from "../../texts/admin-texts.ts";

const es = {
  rate: "Tasa",
  change: "Vuelto",
  value: "Vale",
  undo: "Anular",
  undoOne: (amount: string): string => `Anular el pago de ${amount}`,
  undoQuestion:
    "Hazlo solo si lo anotaste por error. El pago y su vuelto dejan de contar, y el pedido vuelve a deberlo.",
  owesNothing: "Este pedido no debe nada. Lo que anotes queda por devolver.",
  goodsToo: "Si también te devuelven productos, o la venta fue un error, usa",
  returnGoods: "Devolución de productos",
  giveBack: (amount: string): string => `Devolver ${amount}`,
  unvaluedHelp: "Este dinero no pagó nada del pedido. Anótalo cuando ya lo hayas devuelto.",
  receipt: "Recibo",
  number: (id: number): string => `N.º ${id}`,
  enteredBy: (name: string): string => `lo anotó ${name}`,
};

const en: typeof es = {
  rate: "Rate",
  change: "Change",
  value: "Worth",
  undo: "Undo",
  undoOne: (amount) => `Undo the payment of ${amount}`,
  undoQuestion:
    "Do this only if you recorded it by mistake. The payment and its change stop counting, and the order owes it again.",
  owesNothing: "Nothing is due on this order. What you record will be due back.",
  goodsToo: "If goods come back too, or the sale was a mistake, use",
  returnGoods: "Return of goods",
  giveBack: (amount) => `Give back ${amount}`,
  unvaluedHelp: "This money paid nothing of the order. Record it once you have given it back.",
  receipt: "Receipt",
  number: (id) => `No. ${id}`,
  enteredBy: (name) => `entered by ${name}`,
};

const ledgerTexts: Record<Language, typeof es> = { es, en };

export function useLedgerTexts(): typeof es {
  return ledgerTexts[useLanguage()];
}
