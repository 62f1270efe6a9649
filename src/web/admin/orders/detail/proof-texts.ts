import type { Language } from "#domain/text/language.ts";
import { useLanguage } from "../../texts/admin-texts.ts";

const es = {
  title: "Prueba de entrega",
  receiver: "Quién lo recibió (opcional)",
  receivedBy: "Lo recibió",
  photo: "Foto de la entrega",
  photoField: "Foto de la entrega (opcional)",
  photoHint: "La ve quien pagó, en el enlace de su pedido.",
  add: "Añadir prueba de entrega",
  edit: "Editar",
  remove: "Quitar la foto",
  removeQuestion: "La foto se borra para siempre, y quien pagó deja de verla. Después puedes poner otra.",
  keep: "Dejarla",
  lostOnStepBack: "Se borran la foto y el nombre de quien lo recibió.",
  deliveredWithoutPhoto: "El pedido quedó entregado, pero la foto no se guardó.",
};

const en: typeof es = {
  title: "Proof of delivery",
  receiver: "Who received it (optional)",
  receivedBy: "Received by",
  photo: "Photo of the delivery",
  photoField: "Photo of the delivery (optional)",
  photoHint: "Whoever paid sees it at their order's link.",
  add: "Add proof of delivery",
  edit: "Edit",
  remove: "Remove the photo",
  removeQuestion:
    "The photo is erased for good, and whoever paid no longer sees it. You can then add another.",
  keep: "Keep it",
  lostOnStepBack: "The photo and the name of who received it are erased.",
  deliveredWithoutPhoto: "The order is delivered, but the photo was not saved.",
};

export const proofTexts: Record<Language, typeof es> = { es, en };

export function useProofTexts(): typeof es {
  return proofTexts[useLanguage()];
}
