import type { Texts } from "../texts.ts";

export const notices: Texts["notices"] = {
  currencyChanged: "Currency changed successfully",
};
