import type { Texts } from "../texts.ts";

export const common: Texts["common"] = {
  locale: "en-US",
  required: "This field is required",
  checkFields: "Please check the marked fields.",
  noMail: "This store sends no mail yet.",
  networkError: "Network Error. Check your connection and try again.",
  inLine:
    "You are in line: many people are shopping. There is nothing to do, we will go on when it is your turn.",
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
  cubanTime: "Cuban time",
  notFound: {
    page: "We could not find this page. The link may be incomplete. Try searching for what you need:",
    product:
      "We could not find this product. The link may be incomplete, or it may no longer be sold. Try searching for it:",
    order:
      "We could not find this order. The link may be incomplete, or belong to another account. Open all of it, or give us its reference and we will help.",
    cart: "We could not find this cart. The link may be incomplete. Ask for it to be sent again.",
    mail: "This link is incomplete. Open it again from the email, or copy all of it.",
  },
  contact: "Contact the store",
  loadFailedTitle: "The page could not be loaded",
  loadFailed: "Your cart is still saved. Please try again in a moment.",
};
