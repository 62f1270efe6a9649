import type { Texts } from "../texts.ts";

export const layout: Texts["layout"] = {
  skip: "Skip to content",
  demo: "Demo store: orders are not real.",
  menu: "Menu",
  home: "Home",
  shop: "Shop",
  search: "Search",
  searchProducts: "Search products",
  searchAgain: "Search the shop",
  searchHint: "Search rice, oil, soap…",
  categories: "Categories",
  category: "Category",
  allCategories: "All",
  allProducts: "All",
  currency: "Currency",
  languageFailed: "Failed to change language",
  currencyFailed: "Failed to change currency",
  cart: "Cart",
  cartCount: (count) => (count === 1 ? "item" : "items"),
  cardsAccepted: "We accept card payments",
};
