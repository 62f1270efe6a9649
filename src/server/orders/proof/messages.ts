export const proofMessages = {
  notDelivered: {
    es: "El pedido no figura como entregado.",
    en: "The order is not marked as delivered.",
  },
  reportFirst: {
    es: "El aviso de esa entrega todavía no ha llegado. Envíalo antes que la foto.",
    en: "That delivery's report has not arrived yet. Send it before the photo.",
  },
  takenBack: {
    es: "Esa entrega se deshizo, y su foto no se guarda.",
    en: "That delivery was taken back, so its photo is not kept.",
  },
  erased: {
    es: "El cliente pidió borrar los datos personales de este pedido, y no se guardan más.",
    en: "The buyer asked to erase this order's personal details, so no more are kept.",
  },
  removed: {
    es: "La tienda quitó esa foto.",
    en: "The store has removed that photo.",
  },
  notOwn: {
    es: "Esa entrega no es tuya.",
    en: "That delivery is not yours.",
  },
};
