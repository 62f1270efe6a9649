import type { Texts } from "../texts.ts";

export const common: Texts["common"] = {
  locale: "en-US",
  required: "This field is required",
  checkFields: "Please check the marked fields.",
  noMail: "This store sends no mail yet.",
  networkError: "Network Error. Check your connection and try again.",
  retry: "Try again",
  goToShop: "Go to the shop",
  close: "Close",
  cancel: "Cancel",
  save: "Save",
  previous: "Previous",
  next: "Next",
  pause: "Pause",
  play: "Resume",
  pagination: "Pages",
  page: (page) => `Page ${page}`,
  firstPage: "Go to the first page",
  subtotal: "Subtotal",
  discount: "Discount",
  shipping: "Shipping",
  total: "Total",
  notFound:
    "We could not find this page. The link may be incomplete, or the product may no longer be sold. Try searching:",
  loadFailedTitle: "The page could not be loaded",
  loadFailed: "Your cart is still saved. Please try again in a moment.",
};
