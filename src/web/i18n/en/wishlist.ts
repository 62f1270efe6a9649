import type { Texts } from "../texts.ts";

export const wishlist: Texts["wishlist"] = {
  title: "Wishlist",
  heart: (name) => `Wishlist: ${name}`,
  empty: "Your wishlist is empty",
  emptyHelp: "Tap a product’s heart to keep it here.",
};
