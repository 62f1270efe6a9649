import type { Texts } from "../texts.ts";

export const dataSaver: Texts["dataSaver"] = {
  name: "Data saver",
  effect: "Photos only when tapped",
  failed: "Failed to change data saver",
  showPicture: "See photo",
  unanswered: "The store did not answer. Check your connection and try again.",
};
