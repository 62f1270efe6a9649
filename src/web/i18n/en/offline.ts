import type { Texts } from "../texts.ts";

export const offline: Texts["offline"] = {
  savedCopy: (age) => `Copy saved ${age}.`,
  justNow: "a moment ago",
  mayHaveChanged: "Prices and stock may have changed.",
  title: "No connection",
  notSaved:
    "This page is not saved; it will open by itself when the connection is back. Meanwhile you have your cart and the pages you have seen.",
  needsLine: "Changing this needs a connection.",
  seeCart: "See my cart",
  link: "Shop offline",
};
