export const delivery = {
  ask: "¿Dónde lo entregamos?",
  to: (name: string): string => `Entregar en: ${name}`,
  pickup: "Recoger en la tienda",
  next: "Próxima entrega",
  nextPickup: "Próxima recogida",
  free: "Gratis",
  noDay: "Por ahora no queda ningún día libre.",
  toMinimum: (amount: string): string => `Faltan ${amount} para el pedido mínimo.`,
  toFree: (amount: string): string => `Faltan ${amount} para el envío gratis.`,
  on: (day: string): string => `Para el ${day}`,
};
