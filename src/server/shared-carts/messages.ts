import type { Localized } from "#domain/language.ts";

export const sharedCartMessages = {
  notFound: {
    es: "Este enlace venció, fue anulado o está incompleto.",
    en: "This link has expired, was withdrawn or is incomplete.",
  },
  revoked: { es: "Enlace anulado.", en: "Link withdrawn." },
  emptyCart: {
    es: "El carrito está vacío: no hay nada que enviar.",
    en: "The cart is empty: there is nothing to send.",
  },
  nothingLeft: {
    es: "Ya no queda ninguno de los productos de este carrito.",
    en: "None of this cart's products is available any more.",
  },
  chooseOwnLines: {
    es: "Tu carrito ya tiene otros productos. Elige qué hacer con ellos.",
    en: "Your cart already has other products. Choose what to do with them.",
  },
  alreadyOrdered: {
    es: "Ya se hizo un pedido con el carrito que te enviaron. Si confirmas este, se comprará otra vez.",
    en: "The cart that you were sent has already been ordered. If you confirm this order, it is bought again.",
  },
  filledIn: (name: string): Localized => ({
    es: `Pusimos los datos de entrega que envió ${name}.`,
    en: `We filled in the delivery details that ${name} sent.`,
  }),
  noEmail: {
    es: "No dejó correo: usa el tuyo en su lugar.",
    en: "They gave no email: use yours in its place.",
  },
};
