import type { Texts } from "../texts.ts";

export const stockAlert: Texts["stockAlert"] = {
  title: "Hear when it is back",
  email: "Your email",
  once: "We will write only once.",
  noted: "We have noted it. Look again in a few days.",
  request: "Notify me",
  requested: (email) => `Done. We will write to ${email} when it is back.`,
};
