export const wishlist = {
  title: "Lista de deseos",
  heart: (name: string): string => `Lista de deseos: ${name}`,
  empty: "Tu lista de deseos está vacía",
  emptyHelp: "Toca el corazón de un producto para guardarlo aquí.",
};
