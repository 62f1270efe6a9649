import { useLanguage } from "#web/i18n/texts.ts";

const es = {
  intro: "Al hacer un pedido eliges a uno, y sus datos y su dirección se ponen solos.",
  empty: "Aún no tienes beneficiarios",
  emptyHelp: "Guarda a quien recibe tus pedidos y no tendrás que escribir sus datos cada vez.",
  noAddress: "Sin dirección guardada",
  place: "Provincia y municipio (opcional)",
  address: "Dirección de entrega (opcional)",
  emailHint: "Si no tiene, pon el tuyo.",
  gone: "Ese beneficiario ya no está entre los que tienes guardados.",
};

const en: typeof es = {
  intro: "When you order, choose one and their details and address are filled in.",
  empty: "You have no beneficiaries yet",
  emptyHelp: "Save whoever receives your orders, and you won't have to type their details each time.",
  noAddress: "No saved address",
  place: "Province and municipality (optional)",
  address: "Delivery address (optional)",
  emailHint: "If they have none, give yours.",
  gone: "That beneficiary is no longer among your saved ones.",
};

export function usePeopleTexts(): typeof es {
  return { es, en }[useLanguage()];
}
