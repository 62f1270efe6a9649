import type { Texts } from "../texts.ts";

export const ratings: Texts["ratings"] = {
  outOfFive: (stars) => `${stars} out of 5 stars`,
  count: (count) => (count === 1 ? "1 rating" : `${count} ratings`),
  comments: "What buyers say",
  topRated: "Top rated",
  topRatedFailed: "Failed to fetch top rated products",
  invitation: "How was your order?",
  invitationHelp: "Your opinion helps others choose.",
  rate: "Rate the products",
  published: "Your comment is published with your first name only.",
  nothingToRate: "There is nothing to rate",
  yourStars: "Your rating",
  comment: "Comment (optional)",
  send: "Send rating",
  change: "Change rating",
  saved: "Thank you, your rating is saved.",
};
