import type { Texts } from "../texts.ts";

export const pages: Texts["pages"] = {
  faq: "FAQ",
  "shipping-policy": "Shipping",
  returns: "Returns",
  contact: "Contact",
  about: "About us",
  terms: "Terms",
  "privacy-policy": "Privacy policy",
};
