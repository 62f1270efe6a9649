import type { Texts } from "../texts.ts";

export const notices: Texts["notices"] = {
  reordered: "Your order is in the cart again",
  currencyChanged: "Currency changed successfully",
};
