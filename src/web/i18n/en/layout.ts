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
  suggestions: "Suggestions",
  suggestionCount: (count) => (count === 1 ? "1 suggestion" : `${count} suggestions`),
  categories: "Categories",
  category: "Category",
  allCategories: "All categories",
  allProducts: "All",
  help: "Help and information",
  preferences: "Currency, language and data saver",
  languageFailed: "Failed to change language",
  currencyFailed: "Failed to change currency",
  cart: "Cart",
  cartCount: (count) => (count === 1 ? "item" : "items"),
  cardsAccepted: "We accept card payments",
};

export const pages: Texts["pages"] = {
  faq: "FAQ",
  "shipping-policy": "Shipping",
  returns: "Returns",
  contact: "Contact",
  about: "About us",
  terms: "Terms",
  "privacy-policy": "Privacy policy",
};

export const newsletter: Texts["newsletter"] = {
  title: "Get our offers",
  hint: "Your email",
  subscribe: "Subscribe",
  failed: "Something went wrong. Please try again.",
  confirm: "Confirm the subscription",
  unsubscribe: "Unsubscribe",
  stopOffers: "Stop getting offers",
};
