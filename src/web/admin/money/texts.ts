import type { Language } from "#domain/text/language.ts";
import { useLanguage } from "../texts/admin-texts.ts";

const es = {
  tender: (position: number): string => `Pago ${position}`,
  amount: "Importe",
  currency: "Moneda",
  method: "Medio",
  methods: { cash: "Efectivo", transfer: "Transferencia" },
  receipt: "Número de transacción",
  exact: "Exacto",
  likely: "Billetes",
  add: "Añadir otra moneda o transferencia",
  addPlain: "Añadir otro pago",
  addRefund: "Devolver una parte por otro medio",
  remove: (position: number): string => `Quitar el pago ${position}`,
  missing: "Falta",
  stillDueBack: "Queda por devolver",
  or: "o",
  excess: (amount: string): string => `Sobran ${amount}: quedan por devolver.`,
  change: "Vuelto",
  noChange: "Sin vuelto",
  changeIn: "Dar el vuelto en",
  rates: (rates: string): string => `Tasa: ${rates}`,
  rate: (unit: string, currency: string): string => `${currency} por 1 ${unit}`,
  dayRate: (rate: string): string => `La de este pedido es ${rate}.`,
  paysWith: (amount: string): string => `Paga con ${amount}`,
  carry: (change: string): string => `lleva ${change} de vuelto`,
  notEnough: "ya no alcanza",
  badRate: "Escribe la tasa como un número mayor que cero.",
};

const en: typeof es = {
  tender: (position) => `Payment ${position}`,
  amount: "Amount",
  currency: "Currency",
  method: "Method",
  methods: { cash: "Cash", transfer: "Transfer" },
  receipt: "Transaction number",
  exact: "Exact",
  likely: "Notes",
  add: "Add another currency or a transfer",
  addPlain: "Add another payment",
  addRefund: "Give part back another way",
  remove: (position) => `Remove payment ${position}`,
  missing: "Still missing",
  stillDueBack: "Still due back",
  or: "or",
  excess: (amount) => `That is ${amount} too much, which will be due back.`,
  change: "Change",
  noChange: "No change",
  changeIn: "Give the change in",
  rates: (rates) => `Rate: ${rates}`,
  rate: (unit, currency) => `${currency} for 1 ${unit}`,
  dayRate: (rate) => `This order's is ${rate}.`,
  paysWith: (amount) => `Pays with ${amount}`,
  carry: (change) => `take ${change} as change`,
  notEnough: "no longer enough",
  badRate: "Type the rate as a number above zero.",
};

export const moneyTexts: Record<Language, typeof es> = { es, en };

export function useMoneyTexts(): typeof es {
  return moneyTexts[useLanguage()];
}
