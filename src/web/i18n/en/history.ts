import type { Texts } from "../texts.ts";

export const history: Texts["history"] = {
  title: "Your orders",
  empty: "You have no orders yet",
  noSuchPage: "There are no orders on this page",
  actions: "Actions",
  perPage: "Per page",
  showing: (from, to, total) => `${from === to ? from : `${from}–${to}`} of ${total}`,
  details: "View details",
  loading: "Loading…",
  detailFailed: "The details could not be loaded.",
  openPage: "Open its page",
  reorder: "Order again",
  partly: "Not everything was available",
  goToCart: "Go to the cart",
};
