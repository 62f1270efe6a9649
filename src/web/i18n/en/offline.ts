import type { Texts } from "../texts.ts";

export const offline: Texts["offline"] = {
  savedCopy: (age) => `Copy saved ${age}.`,
  justNow: "a moment ago",
  mayHaveChanged: "Prices and stock may have changed.",
  title: "No connection",
  notSaved:
    "This page is not saved; it will open by itself when the connection is back. Meanwhile you have your cart and the pages you have seen.",
  needsConnection: "Changing this needs a connection.",
  seeCart: "See my cart",
  link: "Shop offline",
};

export const dataSaver: Texts["dataSaver"] = {
  name: "Data saver",
  effect: "Photos only when tapped",
  failed: "Failed to change data saver",
  showPicture: "See photo",
  unanswered: "The store did not answer. Check your connection and try again.",
};
