export const wishlist = {
  title: "Favoritos",
  heart: (name: string): string => `Favorito: ${name}`,
  empty: "Aún no tienes favoritos",
  emptyHelp: "Toca el corazón de un producto para guardarlo aquí.",
};
