import type { Texts } from "../texts.ts";

export const newsletter: Texts["newsletter"] = {
  title: "Get our offers",
  hint: "Your email",
  subscribe: "Subscribe",
  failed: "Something went wrong. Please try again.",
  confirm: "Confirm the subscription",
  unsubscribe: "Unsubscribe",
  stopOffers: "Stop getting offers",
};
