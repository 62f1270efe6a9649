import { useLanguage } from "#web/i18n/texts.ts";

const es = {
  title: "Reclamaciones",
  report: "Avisar de un problema",
  another: "Avisar de otro problema",
  until: (day: string): string => `Tienes hasta el ${day}.`,
  choose: "Elige…",
  line: "¿Con qué producto?",
  quantity: "¿Cuánto de ese producto? (opcional)",
  quantityHint: "Déjalo vacío si es todo.",
  problem: "¿Qué pasó?",
  words: "Cuéntanos más (opcional)",
  photosNext: "Después de enviarla podrás añadir fotos.",
  send: "Enviar la reclamación",
  sent: "Recibimos tu reclamación. La respuesta saldrá aquí y en tu pedido.",
  photo: (place: number): string => `Foto ${place}`,
  photos: "Añadir fotos",
  photosHint: (room: number): string =>
    `No son obligatorias, pero ayudan a la tienda a responder. ${room === 1 ? "Cabe una más" : `Caben ${room}`}.`,
  sendPhotos: "Enviar las fotos",
  sending: "Enviando…",
};

const en: typeof es = {
  title: "Claims",
  report: "Report a problem",
  another: "Report another problem",
  until: (day) => `You have until ${day}.`,
  choose: "Choose…",
  line: "With which item?",
  quantity: "How much of it? (optional)",
  quantityHint: "Leave it empty for all of it.",
  problem: "What happened?",
  words: "Tell us more (optional)",
  photosNext: "Once it is sent, you can add photos.",
  send: "Send the claim",
  sent: "We have your claim. The answer will show here and on your order.",
  photo: (place) => `Photo ${place}`,
  photos: "Add photos",
  photosHint: (room) =>
    `You need not, but they help the store to answer. There is room for ${room === 1 ? "one more" : room}.`,
  sendPhotos: "Send the photos",
  sending: "Sending…",
};

export function useClaimTexts(): typeof es {
  return { es, en }[useLanguage()];
}
