import type { Localized } from "#domain/text/language.ts";

export const simulatorMessages = {
  title: (gateway: string): Localized => ({ es: `Simulador de ${gateway}`, en: `${gateway} simulator` }),
  warning: {
    es: "Esto es una simulación. No se cobra dinero de verdad.",
    en: "This is a simulation. No real money is charged.",
  },
  pay: { es: "Pagar", en: "Pay" },
  fail: { es: "Simular un fallo", en: "Simulate a failure" },
  leave: { es: "Volver sin pagar", en: "Go back without paying" },
  back: { es: "Volver a la tienda", en: "Back to the store" },
  paid: { es: "Este cobro ya se pagó.", en: "This charge has already been paid." },
  closed: {
    es: "Este cobro falló o venció. Puedes intentarlo de nuevo desde tu pedido.",
    en: "This charge failed or expired. You can try again from your order.",
  },
  forgotten: {
    es: "El simulador ya no recuerda este cobro. Puedes intentarlo de nuevo desde tu pedido.",
    en: "The simulator no longer remembers this charge. You can try again from your order.",
  },
};
